// The validation page, which compares the machine's ratings with those of the institution's examiners. If they agree
// well enough, an admin can remove the "provisional" label.

import { get, post, remove } from "../api.js";
import { button, checkbox, confirmed, field, select, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, facts, pageHead, panel } from "../parts.js";
import { remember } from "../tables.js";
import { languageName, listed, moment, t } from "../words.js";
import { linkButton } from "./common.js";
import { reasonText, reportSections } from "./validation-report.js";

const TONES = { passed: "good", failed: "bad", undecided: "warn" };

function howTo({ least_interviews, least_double_rated, least_levels, least_in_group }) {
  const steps = [
    t("validation.how_share"),
    t("validation.how_rate", { least_interviews, least_double_rated, least_levels }),
    t("validation.how_groups", { least_in_group }),
  ];
  return panel(
    t("validation.how"),
    h(
      "ol",
      steps.map((step) => h("li", step)),
    ),
    linkButton("/", t("error.home")),
  );
}

function verdict({ report, in_force, language, version, imported, other_versions }, change) {
  const outcome = report.passed
    ? "passed"
    : report.criteria.some(({ status }) => status === "fail")
      ? "failed"
      : "undecided";
  const levels = listed(report.validated_levels);
  const standing = in_force
    ? t("validation.in_force", {
        levels: listed(in_force.levels),
        by: in_force.by,
        at: moment(in_force.at),
        count: in_force.interviews,
      })
    : t("validation.all_provisional");
  return h(
    "section.panel",
    h("h2", languageName(language), " ", badge(t(`validation.${outcome}`), TONES[outcome])),
    h("p", t(`validation.${outcome}_body`, { levels })),
    report.lacking.length > 0 &&
      h(
        "ul",
        report.lacking.map((each) => h("li", reasonText(each))),
      ),
    facts(
      [t("validation.blind_count"), report.count],
      [t("validation.double_count"), report.examiners.count],
      ...Object.entries({ imported, unrated: report.unrated, other_versions }).map(
        ([name, count]) => count > 0 && [t(`validation.${name}`), count],
      ),
      [t("validation.version"), h("code", version)],
    ),
    h("p.quoted", standing),
    h(
      "div.row",
      report.passed && button(t("validation.adopt"), () => change("adopt", levels), { className: "primary" }),
      in_force && button(t("validation.withdraw"), () => change("withdraw"), { className: "danger" }),
    ),
  );
}

export async function validationPage({ query }) {
  const [options, { items: all }] = await Promise.all([get("/options"), get("/sittings", { limit: 200 })]);
  const sittings = all.filter(({ classes, demo }) => classes.length > 0 && !demo);
  const codes = Object.keys(options.test_languages);
  const wanted = [query.get("language"), ...all.map((each) => each.language), codes[0]].find((code) =>
    codes.includes(code),
  );
  const languageSelect = select(
    codes.map((code) => [code, languageName(code)]),
    { value: wanted, onchange: () => reset().catch(showError) },
  );
  const cutsOf = select([], { onchange: () => draw().catch(showError) });
  const [groups, place] = [h("fieldset.inline", { onchange: () => draw().catch(showError) }), h("div.report")];
  let latest = 0;

  async function draw() {
    const chosen = [...groups.querySelectorAll("input:checked")].map(({ value }) => value);
    const cuts = sittings.find(({ id }) => id === cutsOf.value)?.classes.map(({ lowest }) => lowest);
    const [mine, path, search] = [++latest, `/validation/${languageSelect.value}`, { columns: chosen, cuts }];
    place.ariaBusy = "true";
    const found = await get(path, search).finally(() => (place.ariaBusy = null));
    if (mine !== latest) return;
    async function change(verb, levels) {
      const work = () => (verb === "adopt" ? post(path, {}, search) : remove(path, search));
      const question = {
        title: t(`validation.${verb}`),
        body: t(`validation.${verb}_body`, { levels }),
        action: t(`validation.${verb}`),
      };
      if (!(await confirmed({ ...question, danger: verb === "withdraw", work }))) return;
      toast(t("common.saved"));
      await draw();
    }
    const boxes = found.columns.map((name) =>
      checkbox(name, { value: name, checked: found.judged_columns.includes(name), "data-key": name }),
    );
    fill(groups, h("legend", t("validation.columns")), boxes).hidden = !boxes.length;
    const { report } = found;
    fill(
      place,
      verdict(found, change),
      report.lacking.length > 0 && howTo(report.rules),
      report.count > 0 && reportSections(report),
    );
  }

  function reset() {
    remember({ language: languageSelect.value });
    const own = sittings.filter(({ language }) => language === languageSelect.value);
    fill(
      cutsOf,
      own.map(({ id, name }) => h("option", { value: id }, name)),
      h("option", { value: "" }, t("validation.no_sitting")),
    );
    fill(groups);
    return draw();
  }

  await reset();
  return [
    pageHead(
      t("nav.validation"),
      t("validation.lead"),
      button(t("common.print"), () => print()),
    ),
    h("div.filters.roomy", field(t("terms.language"), languageSelect), field(t("validation.cuts_of"), cutsOf), groups),
    place,
  ];
}
