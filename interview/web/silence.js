// When an answer is over without Done. Learners pause for seconds in mid-sentence, so the limits are long.

export const LIMITS_S = {
  question: { beforeSpeech: 20, afterSpeech: 12 },
  card: { beforeSpeech: 45, afterSpeech: 20 },
  // The server takes 300.
  answer: 298,
};
const WARNING_S = { quiet: 6, long: 15, noSignal: 5 };

/** -66 dB, since Safari gives no gain control. */
const SOFTEST_SPEECH = 0.0005;
const OVER_NOISE = 3;
const NOISE_BLOCKS = 100;
const SHORTEST_SPEECH_S = 0.09;
const FRESH_PAUSE_S = { from: 0.14, to: 2 };
/** Longer than the gap before a consonant, or a whispered last syllable. */
const SURELY_STOPPED_S = 0.3;
const BEGINNING_S = 3;

/** It counts the time in the sound itself, which a slow or sleeping page cannot distort. */
export class SilenceWatch {
  #limits;
  #levels = [];
  #totalS = 0;
  #quietS = 0;
  #loudS = 0;
  #spoke = false;
  #signal = false;

  constructor(withCard) {
    this.#limits = withCard ? LIMITS_S.card : LIMITS_S.question;
  }

  get hasJustPaused() {
    return this.#quietS >= FRESH_PAUSE_S.from && this.#quietS <= FRESH_PAUSE_S.to;
  }

  /** False too for a voice that has never stood out from the room, since there is then no telling. */
  get hasStopped() {
    return this.#spoke && this.#quietS >= SURELY_STOPPED_S;
  }

  /** Soon after the question only, since later it may be a voice that does not stand out from the room. */
  get hasNotBegun() {
    return !this.#spoke && this.#totalS < BEGINNING_S;
  }

  /** After a repeat they get the whole time to think again. */
  restart() {
    this.#quietS = 0;
    this.#spoke = false;
  }

  /** Gives "over", or the warning that is due ("long", "no_signal" or "quiet"), or null. */
  hear({ level, seconds }) {
    this.#levels = [...this.#levels.slice(-NOISE_BLOCKS), level];
    // Speech has gaps, so the softest recent block is the room's own noise.
    const loud = level > Math.max(SOFTEST_SPEECH, OVER_NOISE * Math.min(...this.#levels));
    this.#loudS = loud ? this.#loudS + seconds : 0;
    const speaking = this.#loudS >= SHORTEST_SPEECH_S;
    this.#quietS = speaking ? 0 : this.#quietS + seconds;
    this.#totalS += seconds;
    this.#spoke ||= speaking;
    this.#signal ||= level > 0;

    const quietLeftS = (this.#spoke ? this.#limits.afterSpeech : this.#limits.beforeSpeech) - this.#quietS;
    const totalLeftS = LIMITS_S.answer - this.#totalS;
    if (quietLeftS <= 0 || totalLeftS <= 0) return "over";
    if (totalLeftS <= WARNING_S.long) return "long";
    if (!this.#signal && this.#totalS >= WARNING_S.noSignal) return "no_signal";
    return quietLeftS <= WARNING_S.quiet ? "quiet" : null;
  }
}
