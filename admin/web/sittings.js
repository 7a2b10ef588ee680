// Every sitting, and the form for a new one.

import { get, post } from "./api.js";
import { cells, field, form, h, heading, link, table } from "./dom.js";
import { language, moment } from "./words.js";

async function newSitting() {
  const options = await get("/options");
  const languages = Object.keys(options.test_languages).map((code) => h("option", { value: code }, language(code)));
  const minutes = { name: "minutes", type: "number", min: 2, max: 120, required: true };
  const fields = [
    field("Name", h("input", { name: "name", required: true, maxLength: 200, size: 30 })),
    field("Language", h("select", { name: "language" }, languages)),
    field("Time limit (minutes)", h("input", { ...minutes, defaultValue: options.trial_time_limit_s / 60 })),
    h("label.choice", h("input", { name: "typed", type: "checkbox" }), "Allow typed answers"),
  ];
  const create = async ({ minutes, typed, ...rest }) => {
    const sitting = await post("/sittings", { ...rest, typed_answers: Boolean(typed), time_limit_s: 60 * minutes });
    location.hash = `/sittings/${sitting.id}/roster`;
  };
  return h("section.panel", h("h2", "New sitting"), form("Create", fields, create));
}

function row(sitting) {
  const name = link(`/sittings/${sitting.id}`, sitting.name);
  const answers = sitting.typed_answers ? "Spoken or typed" : "Spoken";
  return h("tr", cells(name, language(sitting.language), answers, moment(sitting.created_at)));
}

export async function sittingsView({ isAdmin }) {
  const sittings = await get("/sittings");
  return [
    heading("Sittings"),
    isAdmin && (await newSitting()),
    sittings.length
      ? table(["Sitting", "Language", "Answers", "Created"], sittings.map(row))
      : h("p.muted", "There are no sittings yet. Trial interviews will be listed here too."),
  ];
}
