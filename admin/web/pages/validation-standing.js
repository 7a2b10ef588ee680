// The parts of the validation page that say where a language stands: what is still needed, the verdict, the version
// in use, and the history.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { badge, facts, panel } from "../parts.js";
import { table } from "../tables.js";
import { languageName, listed, moment, named, t } from "../words.js";
import { reasonText } from "./validation-report.js";

const TONES = { passed: "good", failed: "bad", undecided: "warn" };

const levelList = (levels) => listed(levels) || t("validation.none");

/** Return a heading and a list of counts by reason, or nothing if there are none. */
function counts(title, byReason, textOf) {
  const items = Object.entries(byReason).map(([reason, count]) =>
    h("li", t("validation.counted", { reason: textOf(reason), count })),
  );
  return items.length > 0 && [h("h3", title), h("ul", items)];
}

/** Return the checklist of the four needs, with the ratings that do not count towards them. */
export function checklist({ report, left_out, not_blind, unscored }, refresh) {
  const columns = [
    {
      title: t("validation.need"),
      cell: ({ code, met, column }) => [
        t(`need.${code}`),
        !met && h("span.hint", t(column ? "need.larger_groups" : `need.${code}_how`)),
      ],
    },
    {
      title: t("validation.so_far"),
      cell: ({ found, column }) => [String(found), column && h("span.hint", column)],
      className: "number",
    },
    { title: t("validation.needed"), cell: ({ needed }) => needed, className: "number" },
    {
      title: t("validation.verdict"),
      cell: ({ met }) => badge(t(met ? "validation.met" : "validation.not_met"), met ? "good" : "warn"),
      className: "tight",
    },
  ];
  return panel(
    t("validation.needs"),
    unscored > 0 &&
      h("div.notice.row", t("shortfall.not_scored_yet", { found: unscored }), button(t("validation.refresh"), refresh)),
    table(t("validation.needs"), columns, report.needs),
    counts(t("validation.left_out"), left_out, (reason) => t(`left_out.${reason}`)),
    counts(t("validation.not_blind"), not_blind, (reason) => t(`review.not_blind.${reason}`)),
  );
}

function standing({ in_force, earlier_pass, changed_parts }) {
  const changed = changed_parts.length > 0 && listed(changed_parts.map((part) => t(`version_part.${part}`)));
  const lifted = in_force?.levels.length > 0;
  return [
    h(
      "p.quoted",
      lifted
        ? t("validation.in_force", {
            levels: listed(in_force.levels),
            at: moment(in_force.at),
            count: in_force.interviews,
          })
        : t(earlier_pass ? "validation.version_provisional" : "validation.all_provisional"),
    ),
    earlier_pass &&
      h(
        "p",
        t("validation.earlier_pass", { at: moment(earlier_pass.at), levels: levelList(earlier_pass.levels) }),
        changed && [" ", t("validation.changed_parts", { parts: changed })],
      ),
  ];
}

/** Return the verdict and what is in force. `change(verb)` asks to adopt, to withdraw or to rate again. */
export function verdict(found, change, refresh) {
  const { report, in_force, earlier_pass, rerating } = found;
  const { outcome, validated_levels: levels } = report;
  // The checklist has the other reasons that a criterion cannot be judged, and the table of criteria has them all.
  const failedBefore = report.criteria.flatMap(({ reasons }) => reasons).filter(({ code }) => code === "failed_before");
  const bodies = {
    passed: levels.length ? "passed" : "uncovered",
    failed: "failed",
    undecided: in_force ? "unchecked" : "undecided",
  };
  const adopted = `${in_force?.levels}` === `${levels}` && in_force.interviews === report.count;
  return h(
    "section.panel",
    h("h2", languageName(found.language), " ", badge(t(`validation.${outcome}`), TONES[outcome])),
    h("p", t(`validation.${bodies[outcome]}_body`, { levels: listed(levels) })),
    failedBefore.map((each) => h("p.notice", reasonText(each))),
    facts(
      [t("validation.columns"), listed(found.judged_columns) || t("validation.none")],
      found.imported > 0 && [t("validation.imported"), found.imported],
      [t("validation.version"), h("code", found.version)],
    ),
    standing(found),
    rerating.outdated > 0 &&
      h(
        "p.notice.row",
        t(rerating.running ? "validation.rerating" : "validation.outdated", { count: rerating.outdated }),
        rerating.running
          ? button(t("validation.refresh"), refresh)
          : button(t("validation.rate_again"), () => change("rate_again")),
      ),
    h(
      "div.row",
      levels.length > 0 && !adopted && button(t("validation.adopt"), () => change("adopt"), { className: "primary" }),
      (in_force || earlier_pass) && button(t("validation.withdraw"), () => change("withdraw"), { className: "danger" }),
    ),
  );
}

/** Return the language's passes, failures and withdrawals, newest first. */
export function history({ history: entries, version }) {
  const failure = ({ criterion, column, group }) => {
    const text = t(`criterion.${criterion}`);
    return h("span.hint", group ? t("validation.in_group", { column, group, text }) : text);
  };
  const columns = [
    { title: t("validation.when"), cell: ({ at, by }) => [moment(at), h("span.hint", named("actor", by))] },
    {
      title: t("validation.verdict"),
      cell: ({ outcome, levels, failures }) => [
        t(`validation.was_${outcome}`, { levels: levelList(levels) }),
        failures.map(failure),
      ],
    },
    { title: t("validation.count"), cell: ({ interviews }) => interviews, className: "number" },
    { title: t("validation.columns"), cell: ({ columns }) => listed(columns) },
    {
      title: t("validation.version"),
      cell: (each) => [h("code", each.version), each.version === version && h("span.hint", t("validation.in_use"))],
    },
  ];
  const title = t("validation.history");
  return entries.length > 0 && panel(title, table(title, columns, [...entries].reverse()));
}
