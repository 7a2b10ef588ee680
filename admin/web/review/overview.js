// The waveform of the whole interview, in which each answer is a numbered region. A click plays from that moment.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { clock } from "./sound.js";
import { Waveform } from "./waveform.js";

function follow(peaks, player, signal) {
  const { answers } = peaks;
  function seek(seconds) {
    const { turn, start_s } = answers.find(({ end_s }) => seconds < end_s) ?? answers.at(-1);
    player.play(turn, false, seconds - start_s);
  }
  const waveform = new Waveform(peaks, { label: t("review.player.waveform"), seek, signal, whole: true });
  function move() {
    const { turn, start_s } = answers.find(({ turn }) => turn >= player.turn) ?? answers.at(-1);
    const within = turn === player.turn && player.loaded && !player.asking && player.earlier === null ? player.sound.at : 0;
    waveform.at = start_s + within;
    waveform.element.ariaValueText = `${t("review.turn", { turn })} · ${clock(within)}`;
  }
  function shade() {
    const region = (each) => ({ ...each, colour: "--accent", shaded: each.turn === player.turn, label: each.turn });
    waveform.regions = answers.map(region);
  }
  player.sound.addEventListener("tick", move);
  player.addEventListener("move", move);
  player.addEventListener("jump", shade);
  shade();
  move();
  return waveform.element;
}

/** Return the place for the waveform, which is filled once the server has measured the recordings. */
export function overview(store, player) {
  const element = h("div.overview");
  const { signal } = store.context;
  let latest = 0;
  store.watch(
    (view) => view.turns.filter((turn) => turn.audio_url).length,
    async (count) => {
      const mine = ++latest;
      element.hidden = !count;
      if (!count) return;
      const peaks = await get(`${store.path}/peaks`).catch(() => null);
      if (mine !== latest || signal.aborted) return;
      fill(element, peaks ? follow(peaks, player, signal) : h("p.hint", t("review.player.no_waveform")));
    },
  );
  return element;
}
