// The panel that shows what happened during an interview besides its answers, and the flags that this raised.

import { h } from "../dom.js";
import { flagBadge } from "../parts.js";
import { t } from "../words.js";
import { turnButton } from "./comments.js";
import { machineRatings } from "./store.js";

/** Merge the events of one kind in one turn, so that a restless candidate's list stays short. */
function merged(events) {
  const groups = new Map();
  for (const { kind, turn, seconds, characters } of events) {
    const sum = groups.get(`${turn} ${kind}`) ?? { kind, turn, count: 0, seconds: 0, characters: 0 };
    const more = { count: sum.count + 1, seconds: sum.seconds + Math.round(seconds), characters: sum.characters + characters };
    groups.set(`${turn} ${kind}`, { ...sum, ...more });
  }
  return [...groups.values()];
}

/** Return the result's flags that are not the rater's own, which the evidence panel shows. */
const ownFlags = (view) => (view.result.flags ?? []).filter((flag) => !machineRatings(view).at(-1)?.flags.includes(flag));

export function eventsPanel(store, player) {
  const element = h("section.panel.events");
  const flag = (name) => h("li", flagBadge(name), " ", t(`review.why.${name}`));
  const event = ({ kind, turn, ...amounts }) => h("li", turn ? turnButton(player, turn) : t("events.before"), " ", t(`events.${kind}`, amounts));
  return store.part(element, (view) => [ownFlags(view), view.events], ([flags, events]) => {
    element.hidden = !flags.length && !events.length;
    return [
      h("h2", t("events.title")),
      flags.length > 0 && h("ul.flags", flags.map(flag)),
      events.length > 0 && h("ul.flags", merged(events).map(event)),
      h("p.hint", t("events.about")),
    ];
  });
}
