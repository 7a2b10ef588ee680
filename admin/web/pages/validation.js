// The validation page, which compares the machine's ratings with those of the institution's examiners. If they agree
// well enough, an admin can remove the "provisional" label.

import { get, post, remove } from "../api.js";
import { button, confirmed, field, select, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { pageHead } from "../parts.js";
import { remember } from "../tables.js";
import { languageName, listed, t } from "../words.js";
import { reportSections } from "./validation-report.js";
import { checklist, history, verdict } from "./validation-standing.js";

/** The request behind each button. Each names what the page showed, so that the server can refuse an outdated one. */
const REQUESTS = {
  adopt: (path, { digest, revision }) => post(path, { seen: { digest, revision } }),
  withdraw: (path, { revision }) => remove(path, { revision }),
  rate_again: (path, { version }) => post(`${path}/rate-again`, { seen: { version } }),
};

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
  const place = h("div.report");
  let latest = 0;

  async function draw() {
    const cuts = sittings.find(({ id }) => id === cutsOf.value)?.classes.map(({ lowest }) => lowest);
    const [mine, path] = [++latest, `/validation/${languageSelect.value}`];
    place.ariaBusy = "true";
    const found = await get(path, { cuts }).finally(() => (place.ariaBusy = null));
    if (mine !== latest) return;
    async function change(verb) {
      const values = { levels: listed(found.report.validated_levels), count: found.rerating.outdated };
      const done = await confirmed({
        title: t(`validation.${verb}`),
        body: t(`validation.${verb}_body`, values),
        action: t(`validation.${verb}`),
        danger: verb === "withdraw",
        // After a refusal too, the page behind the dialog must show the report as it is.
        work: () => REQUESTS[verb](path, found).finally(() => draw().catch(showError)),
      });
      if (done) toast(t(verb === "rate_again" ? "validation.started" : "common.saved"));
    }
    fill(
      place,
      checklist(found, draw),
      verdict(found, change, draw),
      found.report.count > 0 && reportSections(found.report),
      history(found),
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
    return draw();
  }

  await reset();
  return [
    pageHead(
      t("nav.validation"),
      t("validation.lead"),
      button(t("common.print"), () => print()),
    ),
    h("div.filters.roomy", field(t("terms.language"), languageSelect), field(t("validation.cuts_of"), cutsOf)),
    place,
  ];
}
