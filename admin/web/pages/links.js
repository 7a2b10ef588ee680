// The links page, for giving candidates their codes: personal links for a mail merge, and slips to print.

import { get } from "../api.js";
import { button, field, select, showError } from "../controls.js";
import { fill, h } from "../dom.js";
import { emptyState, pageHead } from "../parts.js";
import { t } from "../words.js";
import { downloadLink, linkButton, windowText } from "./common.js";

const [PREVIEWED, PAGE_SIZE, BATCH] = [3, 48, 480];

function slip(sitting, address, { id, name, code, qr, window: period }) {
  return h(
    "li",
    h("p.slip-head", sitting.name, sitting.demo && ` (${t("common.demo")})`),
    h("div", h("strong", name), h("span.hint", id), h("span.hint", t("candidate.code")), h("code", code)),
    h("img", { src: qr, alt: t("links.qr", { name }) }),
    h("p.hint", t("links.how", { address }), (period.opens_at || period.closes_at) && [h("br"), windowText(period)]),
  );
}

export async function linksPage({ sitting, signal, query }) {
  const [path, key] = [`/sittings/${sitting.id}`, query.get("key")];
  const { items, total, address, warning } = await get(`${path}/slips`, { limit: PREVIEWED, key });
  const head = pageHead(t("tab.links"), t("links.lead"), total > 0 && linkButton(`${path}/board`, t("links.next")));
  if (!total)
    return [head, emptyState(t("roster.none"), t("links.none_hint"), linkButton(`${path}/roster`, t("roster.upload"), true))];

  const slips = (people) => people.map((each) => slip(sitting, address, each));
  const [paper, progress] = [h("div.on-paper"), h("span.muted", { role: "status" })];
  const starts = Array.from({ length: Math.ceil(total / BATCH) }, (_, index) => index * BATCH);
  const batch = select(
    starts.map((start) => [start, t("list.range", { first: start + 1, last: Math.min(start + BATCH, total), total })]),
  );
  let latest = 0;

  /** Put the chosen batch on the paper, where the browser's own Print finds it too. Until then, the paper says to wait. */
  async function prepare() {
    const [mine, start, people] = [++latest, Number(batch.value), []];
    fill(paper, h("p", t("links.not_ready")));
    progress.textContent = t("links.preparing");
    try {
      for (let offset = start; offset < Math.min(start + BATCH, total); offset += PAGE_SIZE) {
        people.push(...(await get(`${path}/slips`, { offset, limit: PAGE_SIZE, key })).items);
        if (mine !== latest || signal.aborted) return false;
      }
    } finally {
      if (mine === latest) progress.textContent = "";
    }
    fill(paper, starts.length > 1 && h("p", batch.selectedOptions[0].text), h("ul.slips", slips(people)));
    return true;
  }

  async function printSlips() {
    // The slips are fetched again, since a colleague may have issued a new code.
    if (!(await prepare())) return;
    await Promise.all([...paper.querySelectorAll("img")].map((image) => image.decode()));
    if (!signal.aborted) print();
  }
  const printButton = button(t("links.print"), printSlips, { className: "primary" });
  function onPrintKeys(event) {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printButton.click();
  }
  addEventListener("keydown", onPrintKeys, { signal });
  batch.onchange = () => prepare().catch(showError);
  await prepare();
  const files = ["xlsx", "csv"].map((format) => downloadLink(t(`exports.${format}`), `${path}/links`, { format }));
  return [
    h(
      "div.on-screen",
      head,
      warning && h("p.notice", h("strong", t("links.warning")), " ", t("links.warning_body", { address })),
      !key && h("section.panel", h("h2", t("links.merge")), h("p.muted", t("links.merge_hint")), h("div.row", files)),
      h(
        "section.panel",
        h("h2", t("links.slips")),
        h("p.muted", t("links.slips_hint")),
        starts.length > 1 && field(t("links.batch"), batch),
        h("p.row", printButton, progress),
        h("h3", t("links.preview")),
        h("ul.slips", slips(items)),
      ),
    ),
    paper,
  ];
}
