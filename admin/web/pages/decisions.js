// The dialogs for changing one candidate's class and releasing their result. Each resolves to whether it was done.

import { post, put } from "../api.js";
import { confirmed, field, select, toast } from "../controls.js";
import { h } from "../dom.js";
import { facts, flagBadge, levelBadge } from "../parts.js";
import { t } from "../words.js";

export const reasonField = (label, required) =>
  field(label, h("textarea", { name: "reason", rows: 3, maxLength: 10_000, required }));

export function changeClass(sitting, { key, name, class_name }) {
  const classes = select(
    sitting.classes.map((each) => [each.name, each.name]),
    { name: "class_name", value: class_name },
  );
  return confirmed({
    title: t("decide.move_title", { name }),
    body: [
      h("p.muted", t("decide.move_body")),
      field(t("common.class"), classes),
      reasonField(t("decide.reason"), true),
    ],
    action: t("decide.move"),
    work: (values) =>
      put(`/candidates/${key}/class`, values).then(() => toast(t("decide.moved", { name, class: values.class_name }))),
  });
}

export const releasable = ({ key, level, stage, release }) =>
  key && level && release !== "released" && ["reviewed", "unreviewed"].includes(stage);

export function releaseOne(sitting, result) {
  const { key, name, level, provisional, class_name, source, flags } = result;
  async function work() {
    const [obstacle] = Object.keys((await post(`/sittings/${sitting.id}/release`, { keys: [key] })).held_back);
    if (obstacle) throw new Error(t("decide.held", { reason: t(`held.${obstacle}`) }));
    toast(t("release.done", { count: 1 }));
  }
  const body = [
    facts([t("common.level"), levelBadge(level, provisional)], [t("common.class"), class_name]),
    source === "machine" && [
      flags?.length > 0 && h("p.badges", flags.map(flagBadge)),
      h("p.notice", t("decide.unreviewed")),
    ],
    h("p", t("decide.release_body")),
  ];
  return confirmed({ title: t("decide.release_title", { name }), body, action: t("decide.release"), work });
}
