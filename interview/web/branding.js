// The school's name and logo, which head the page.

import { attempt } from "./api.js";
import { $ } from "./steps.js";

/** Resolves to `{name, logo_url}`, either of which may be missing. The test never waits for it. */
export const branding = attempt("GET", "branding").then(({ status, body }) => (status === 200 ? body : {}));

branding.then(({ name, logo_url: logo }) => {
  $("school-name").textContent = $("school-name").title = name ?? "";
  if (logo) Object.assign($("school-logo"), { src: logo, className: "own" });
});
