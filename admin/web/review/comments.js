// Comments, on a turn or on the whole interview.

import { post } from "../api.js";
import { confirmed, field, form, toast } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { byline } from "./history.js";

const LONGEST_COMMENT = 10_000;

export const commentBox = (properties) => h("textarea", { rows: 2, maxLength: LONGEST_COMMENT, ...properties });

export const turnButton = (player, turn) =>
  h("button.link.cite", { type: "button", onclick: () => player.show(turn) }, t("review.turn", { turn }));

/** Closes its form, asking first if something typed would be lost. */
export function cancelButton(close) {
  async function onclick({ target }) {
    const question = { title: t("review.discard.title"), body: t("review.discard.body"), action: t("review.discard.action"), danger: true };
    if (!target.form.hasAttribute("data-unsaved") || (await confirmed(question))) close();
  }
  return h("button.cancel", { type: "button", onclick }, t("common.cancel"));
}

/** With a `player`, a comment on a turn leads to it. */
export function commentList(comments, player) {
  const item = (each) => h("li", h("span.hint", byline(each), " ", player && each.turn && turnButton(player, each.turn)), h("p.verbatim", each.text));
  return comments.length > 0 && h("ul.comments", comments.map(item));
}

export function commentForm(desk, turn, close) {
  const box = commentBox({ name: "text", required: true });
  async function save({ text }) {
    desk.update(await post(`${desk.path}/comments`, { text, turn }));
    box.value = "";
    toast(t("common.saved"));
    close?.();
  }
  const label = turn ? t("review.tool.comment_turn", { turn }) : t("review.comments.whole");
  return form(t("review.comments.add"), field(label, box, t("review.comments.lasting")), save, { beside: close && cancelButton(close) });
}

export function commentsPanel(desk, player) {
  const title = desk.part(h("h2"), (view) => view.comments.length, (count) => t("review.comments.title", { count }));
  const list = desk.part(h("div"), (view) => view.comments, (comments) => commentList(comments, player));
  return h("details.panel", { open: desk.view.comments.length > 0 }, h("summary", title), list, commentForm(desk, null));
}
