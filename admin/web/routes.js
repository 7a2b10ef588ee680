// The table of routes, which maps an address to a page.
//
// A page is `async (context, id) => nodes`, and holds one `pageHead`. Its context has:
//   user, isAdmin
//   sitting    the sitting, on routes under /sittings/ID, where the router also draws `sittingHead`
//   query      the URLSearchParams after the route's "?"
//   signal     an AbortSignal that is aborted when the page is left
//   refresh()  builds the page again
//
// A route is for examiners and admins, unless it is marked `admin` (only them) or `teacher` (teachers too). Tabs of one
// `group` stand together under its name.

const route = (path, file, name, options) => ({
  pattern: new RegExp(`^${path.replace("ID", "([\\w-]+)")}$`),
  load: async () => (await import(`./${file}.js`))[name],
  ...options,
});
const [admin, teacher] = [true, true];
const tab = (name, file, page, options) => route(`/sittings/ID/${name}`, file, page, { tab: name, ...options });

export const TEACHERS_HOME = route("/", "pages/teaching", "classesPage", { teacher });

const group = (name, ...tabs) => tabs.map((each) => ({ ...each, group: name }));

export const ROUTES = [
  route("/", "pages/sittings", "sittingsPage"),
  route("/sittings/new", "pages/terms", "newSittingPage", { admin }),
  route("/sittings/ID", "pages/overview", "overviewPage", { tab: "overview" }),
  ...group(
    "before",
    tab("roster", "pages/roster", "rosterPage", { admin }),
    tab("links", "pages/links", "linksPage", { admin }),
    tab("form", "pages/form", "formPage", { admin }),
  ),
  ...group(
    "during",
    tab("proctoring", "pages/proctoring", "proctoringPage"),
    tab("board", "pages/board", "boardPage"),
    tab("import", "pages/importing", "importPage", { admin }),
  ),
  ...group(
    "after",
    tab("queue", "review/queue", "queuePage"),
    tab("results", "pages/results", "resultsPage"),
    tab("placement", "pages/placement", "placementPage", { admin }),
    tab("release", "pages/release", "releasePage", { admin }),
    tab("progress", "pages/progress", "progressPage"),
  ),
  tab("settings", "pages/terms", "settingsPage", { admin }),
  route("/sessions/ID", "review/review", "reviewPage"),
  route("/candidates/ID", "pages/candidate", "candidatePage", { admin }),
  route("/classes/ID", "pages/teaching", "classListPage", { teacher }),
  route("/reports/ID", "pages/teaching", "studentReportPage", { teacher }),
  route("/progress/ID", "pages/progress", "classProgressPage", { teacher }),
  route("/people/ID", "pages/person", "personPage", { admin }),
  route("/text-level", "pages/text-level", "textLevelPage", { teacher, section: "text_level" }),
  route("/validation", "pages/validation", "validationPage", { admin, section: "validation" }),
  route("/calibration", "pages/calibration", "calibrationPage", { admin, section: "calibration" }),
  route("/users", "pages/users", "usersPage", { admin, section: "users" }),
  route("/campus", "pages/campus", "campusPage", { admin, section: "campus" }),
  route("/branding", "pages/branding", "brandingPage", { admin, section: "branding" }),
  route("/audit", "pages/audit", "auditPage", { admin, section: "audit" }),
  route("/receipts/ID", "pages/receipt", "receiptPage", { admin, section: "audit" }),
  route("/account", "pages/account", "accountPage", { teacher, section: "account" }),
];
