// Warnings that a level will not count as blind, because its giver has been shown the machine's.

import { get } from "../api.js";
import { confirmed } from "../controls.js";
import { h } from "../dom.js";
import { listed, t } from "../words.js";

/** Return the warning for an examiner who is about to rate in place of a blind rater, or null if none is due. */
export const notBlindWarning = ({ result, not_blind }) =>
  result.veiled && ["saw_level", "was_admin"].includes(not_blind) ? t(`review.blind.${not_blind}`) : null;

/** Return the paragraph that names the examiners who have seen an interview's level, if any have. */
export const seenByWarning = ({ seen_by }) => seen_by?.length > 0 && h("p", t("review.blind.seen_by", { names: listed(seen_by) }));

/** Resolve to whether to raise a sitting's blind share. The admin is asked if it draws levels that examiners have seen. */
export async function confirmBlindShare(sittingId, share) {
  const { drawn, seen, seen_by } = await get(`/sittings/${sittingId}/blind-draw`, { share });
  if (!seen) return true;
  const examiners = Object.entries(seen_by).map(([name, count]) => h("li", t("review.blind.examiner", { name, count })));
  const body = [h("p", t("review.blind.raise_body", { drawn, seen })), h("ul", examiners), h("p", t("review.blind.raise_hint"))];
  return confirmed({ title: t("review.blind.raise_title"), body, action: t("review.blind.raise_action") });
}
