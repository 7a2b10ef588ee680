// What the speaker editor shows of the machine's proposal: how sure it is, and the ways to overrule it as a whole.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { percent, t } from "../words.js";

const LOOKS = { interviewer: { colour: "--accent", band: "top" }, candidate: { colour: "--good", band: "bottom" }, neither: { colour: "--edge" } };

/** Return a segment as a region of the waveform. One that still needs a mark is shaded. */
export const regionOf = ({ start_s, end_s, speaker, proposed }, current) => ({
  ...{ start_s, end_s, current, ...LOOKS[speaker ?? proposed] },
  ...(!speaker && { colour: "--warn", shaded: true }),
});

/** Return the words that say what is proposed for a segment, or "" once a person has marked it. */
export function proposalText({ speaker, proposed, confidence }) {
  if (!proposed) return "";
  const values = { who: t(`review.speakers.${proposed}`), share: percent(confidence) };
  return t(speaker ? "review.speakers.proposed" : "review.speakers.to_check", values);
}

/** Return the summary of the proposal, with its buttons. `act(name)` asks the server for "swap" or "proposal". */
export function proposalPanel(draft, act, signal) {
  const [basis, left] = [h("p"), h("span", { role: "status" })];
  const again = button(t("review.speakers.again"), () => act("proposal"), { className: "small" });
  const swap = button(t("review.speakers.swap"), () => act("swap"), { className: "small" });
  function draw() {
    const [{ proposal }, { segments }] = [draft.intake, draft];
    const open = segments.filter(({ speaker }) => !speaker);
    basis.textContent = t(proposal ? `review.speakers.basis.${proposal.basis}` : "review.speakers.lead");
    basis.className = proposal?.basis === "guess" ? "notice" : "muted";
    left.textContent = t("review.speakers.left", { count: open.length, total: segments.length });
    [again.hidden, swap.hidden] = [!proposal, !proposal && open.length === segments.length];
  }
  draft.addEventListener("change", draw, { signal });
  draw();
  return h("div", basis, h("p.row", left, swap, again));
}
