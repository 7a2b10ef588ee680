// A sitting's roster, and its codes as slips to print and cut.

import { get, post } from "./api.js";
import { button, field, form, h, heading, link, trail } from "./dom.js";

function slip(sitting, { id, name, code }) {
  const where = h("span.on-paper", sitting.name, h("br"), location.origin);
  return h("li", h("strong", name), h("span.muted", id), h("code", code), where);
}

export async function rosterView({ refresh }, id) {
  const [sitting, { candidates }] = await Promise.all([get(`/sittings/${id}`), get(`/sittings/${id}/roster`)]);
  const input = h("input", { name: "file", type: "file", accept: ".csv,.tsv,.txt,.xlsx", required: true });
  const upload = async ({ file }) => {
    await post(`/sittings/${id}/roster`, file);
    await refresh();
  };
  return [
    trail(link(`/sittings/${id}`, sitting.name)),
    heading("Roster and codes"),
    h(
      "section.panel",
      h("p", "A CSV or Excel file with the columns ", h("code", "id"), " and ", h("code", "name"), "."),
      form("Upload", field("Roster file", input), upload),
      h("p.muted", "Another upload adds people and corrects names. Anyone already listed keeps their code."),
    ),
    candidates.length > 0 && [
      h("div.row.tools", h("h2", `Codes (${candidates.length})`), button("Print the codes", () => print())),
      h("p.muted", `The printed slips send candidates to ${location.origin}, the address that you have open.`),
      h("ul.slips", candidates.map((each) => slip(sitting, each))),
    ],
  ];
}
