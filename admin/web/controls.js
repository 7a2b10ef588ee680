// What staff can do to a session that has not finished.

import { post } from "./api.js";
import { button, h } from "./dom.js";
import { candidate } from "./words.js";

export function controls(session, refresh) {
  if (session.state === "finished") return null;
  const name = candidate(session);
  const act = async (verb) => {
    await post(`/sessions/${session.id}/${verb}`);
    await refresh();
  };
  const warning = `Finish the interview of ${name}? It will be rated as it stands, and cannot be taken up again.`;
  return h(
    "div.row.controls",
    session.state === "paused" &&
      button("Resume", () => act("resume"), { className: "primary", ariaLabel: `Resume ${name}` }),
    button("Finish", () => confirm(warning) && act("finish"), { ariaLabel: `Finish ${name}` }),
  );
}
