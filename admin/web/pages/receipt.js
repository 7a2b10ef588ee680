// The receipt for an erasure, which is drawn from the audit log and so can be printed again at any time.

import { get } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { sittingName } from "../frame.js";
import { facts, pageHead } from "../parts.js";
import { moment, named, t } from "../words.js";
import { linkButton } from "./common.js";

export const ERASURES = ["candidate.erase", "candidate.purge"];

/** The person who has just been erased. Only this page's memory has their name and id, and only until it is shown. */
let justErased = null;

/** Go to the receipt for an erasure that has just been made. `subject` is the candidate's key, or a trial's id. */
export function showReceipt(subject, { id, name } = {}) {
  justErased = { subject, id, name };
  location.replace(`#/receipts/${subject}`);
}

export async function receiptPage(_, subject) {
  const pages = await Promise.all(ERASURES.map((action) => get("/audit", { subject, action, limit: 1 })));
  const [entry] = pages.flatMap(({ entries }) => entries);
  if (!entry) throw Object.assign(new Error(), { status: 404, code: "no_receipt" });
  const deleted = (error) => (error.status === 404 ? null : Promise.reject(error));
  const sitting = await get(`/sittings/${entry.sitting_id}`).catch(deleted);
  const { id, name } = justErased?.subject === subject ? justErased : {};
  justErased = null;
  const known = facts(
    [t("common.name"), name],
    [t("common.id"), id],
    [t("audit.sitting_id"), sitting ? sittingName(sitting) : entry.sitting_id],
    [t("receipt.at"), moment(entry.at, sitting?.time_zone ?? "UTC")],
    [t("receipt.by"), entry.action === "candidate.purge" ? t("receipt.purged") : named("audit.by", entry.actor)],
    [t("receipt.interviews"), entry.details.interviews],
    [t("receipt.reference"), h("code", subject)],
  );
  const back = sitting && linkButton(`/sittings/${sitting.id}/${sitting.trial ? "results" : "roster"}`, t("receipt.back"));
  return h(
    "section.panel.receipt",
    pageHead(t("receipt.title"), null, back, button(t("common.print"), () => print(), { className: "primary" })),
    name && h("p.notice.on-screen", t("receipt.once")),
    known,
    ["erased", "remains"].map((part) => [h("h2", t(`receipt.${part}`)), h("p", t(`receipt.${part}_body`))]),
  );
}
