// Silence detection, which ends an answer if the test taker does not press Done. Learners pause for seconds in
// mid-sentence, so the limits are long.

/** The silence that ends an answer to a question or to a role-play card, and the maximum length of an answer. */
export const LIMITS_S = {
  question: { beforeSpeech: 20, afterSpeech: 12 },
  card: { beforeSpeech: 45, afterSpeech: 20 },
  // The server accepts up to 300 seconds.
  answer: 298,
};
/** How long before the silence and length limits a warning appears, and how long a dead microphone goes unreported. */
const WARNING_S = { quiet: 6, long: 15, noSignal: 5 };

/** The minimum RMS level of speech, -66 dB. It is this low because Safari has no automatic gain control. */
const MIN_SPEECH_LEVEL = 0.0005;
/** Speech must be this many times louder than the softest of the last `NOISE_BLOCKS` blocks. */
const SPEECH_TO_NOISE = 3;
const NOISE_BLOCKS = 100;
const MIN_SPEECH_S = 0.09;
/** The range of silence lengths for which `hasJustPaused` is true. */
const FRESH_PAUSE_S = { from: 0.14, to: 2 };
/** The silence that means speech has stopped: longer than the gap before a consonant, or a whispered last syllable. */
const SURELY_STOPPED_S = 0.3;
const BEGINNING_S = 3;

/**
 * A tracker of speech and silence in one answer. It measures time by the audio that it is given, so a slow or sleeping
 * page cannot distort it.
 */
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

  get hasSpoken() {
    return this.#spoke;
  }

  get hasJustPaused() {
    return this.#quietS >= FRESH_PAUSE_S.from && this.#quietS <= FRESH_PAUSE_S.to;
  }

  /** Whether speech was detected and has since stopped. False if the voice never rose above the room's noise. */
  get hasStopped() {
    return this.#spoke && this.#quietS >= SURELY_STOPPED_S;
  }

  /**
   * Whether the test taker has clearly not started to speak. This holds only in the first seconds, since later the
   * cause may be a voice that does not rise above the room's noise.
   */
  get hasNotBegun() {
    return !this.#spoke && this.#totalS < BEGINNING_S;
  }

  /** Reset the silence timer, so that a repeated question gives the full time to think again. */
  restart() {
    this.#quietS = 0;
    this.#spoke = false;
  }

  /** Process a block. Return "over" if the answer should end, else a warning ("long", "no_signal", "quiet") or null. */
  push({ level, seconds }) {
    this.#levels = [...this.#levels.slice(-NOISE_BLOCKS), level];
    // Speech has gaps, so the softest recent block is the room's own noise.
    const loud = level > Math.max(MIN_SPEECH_LEVEL, SPEECH_TO_NOISE * Math.min(...this.#levels));
    this.#loudS = loud ? this.#loudS + seconds : 0;
    const speaking = this.#loudS >= MIN_SPEECH_S;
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
