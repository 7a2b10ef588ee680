// Examiners' comments, on one turn or on the whole interview.

import { post } from "../api.js";
import { confirmed, field, form, toast } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";
import { byline } from "./history.js";

const MAX_COMMENT_CHARS = 10_000;

export const commentBox = (properties) => h("textarea", { rows: 2, maxLength: MAX_COMMENT_CHARS, ...properties });

export const turnButton = (player, turn) =>
  h("button.link.cite", { type: "button", onclick: () => player.show(turn) }, t("review.turn", { turn }));

/** Return a Cancel button that closes its form, after confirmation if typed text would be lost. */
export function cancelButton(close) {
  async function onclick({ target }) {
    const question = { title: t("review.discard.title"), body: t("review.discard.body"), action: t("review.discard.action"), danger: true };
    if (!target.form.hasAttribute("data-unsaved") || (await confirmed(question))) close();
  }
  return h("button.cancel", { type: "button", onclick }, t("common.cancel"));
}

/** Return a list of comments. If `player` is given, a comment on a turn links to that turn. */
export function commentList(comments, player) {
  const item = (each) => h("li", h("span.hint", byline(each), " ", player && each.turn && turnButton(player, each.turn)), h("p.verbatim", each.text));
  return comments.length > 0 && h("ul.comments", comments.map(item));
}

export function commentForm(store, turn, close) {
  const box = commentBox({ name: "text", ariaRequired: "true" });
  async function save({ text }) {
    if (!text.trim()) {
      box.focus();
      throw new Error(t("review.comments.blank"));
    }
    await store.change(post(`${store.path}/comments`, { text, turn }));
    box.value = "";
    toast(t("common.saved"));
    close?.();
  }
  const label = turn ? t("review.tool.comment_turn", { turn }) : t("review.comments.whole");
  return form(t("review.comments.add"), field(label, box, t("review.comments.lasting")), save, { beside: close && cancelButton(close) });
}

export function commentsPanel(store, player) {
  const title = store.part(h("h2"), (view) => view.comments.length, (count) => t("review.comments.title", { count }));
  const list = store.part(h("div"), (view) => view.comments, (comments) => commentList(comments, player));
  return h("details.panel", { open: store.view.comments.length > 0 }, h("summary", title), list, commentForm(store, null));
}
