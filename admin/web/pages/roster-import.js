// Importing a roster file: choosing the file and how to read it, and confirming its preview.

import { post } from "../api.js";
import { button, checkbox, field, select, showError, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { explain, listed, t } from "../words.js";
import { changes, leftOut, problems, warnings } from "./roster-preview.js";

const ENCODINGS = [
  ...["utf-8", "utf-16-le", "cp932", "euc_jp", "gbk", "big5", "cp949", "cp1258", "cp874"],
  ...["cp1252", "mac-roman", "cp1250", "cp1257", "cp1254", "cp1251", "cp1253", "cp1255", "cp1256"],
];
const KEEPABLE = ["hidden", "struck_out", "staff", "footer", "hidden_column"];
const MAX_EXAMPLE_CHARS = 24;

/** Return the controls for `choices`, given what is known of the file. `choose` takes the choices that change. */
function controls(layout, choices, choose) {
  const { encoding, sheets = [], header_row, examples = {}, id_columns, name_columns } = layout ?? {};
  const automatic = (found) => ["", found ? t("roster.automatic_as", { found }) : t("roster.automatic")];
  const columns = Object.entries(examples).map(([title, example]) => [
    title,
    example ? t("roster.example", { title, example: example.slice(0, MAX_EXAMPLE_CHARS) }) : title,
  ]);
  const control = (name, value, change) => ({ value: value ?? "", "data-key": name, onchange: ({ target }) => choose(change(target.value)) });
  const menu = (name, options, value, change) =>
    field(t(`roster.choose_${name}`), select(options, control(name, value, change)));
  // With another encoding, sheet or header, the columns have other titles.
  const anew = (name) => (value) => ({ [name]: value, id_column: "", name_column: [] });
  const [first, second] = choices.name_column ?? [];
  const encodings = ENCODINGS.map((each) => [each, t(`roster.encodings.${each}`)]);
  const header = { type: "number", min: 0, placeholder: header_row ?? "" };
  return h(
    "div.filters.roomy",
    encoding !== null && menu("encoding", [automatic(!choices.encoding && encoding), ...encodings], choices.encoding, anew("encoding")),
    sheets.length > 1 &&
      menu("sheet", [automatic(!choices.sheet && layout.sheet), ...sheets.map((each) => [each, each])], choices.sheet, anew("sheet")),
    layout &&
      field(t("roster.choose_header"), h("input", { ...header, ...control("header", choices.header_row, anew("header_row")) }), t("roster.header_hint")),
    columns.length > 0 && [
      menu("id", [automatic(!choices.id_column && listed(id_columns ?? [])), ...columns], choices.id_column, (id_column) => ({ id_column })),
      menu("name", [automatic(!first && listed(name_columns ?? [])), ...columns], first, (value) => ({ name_column: value ? [value, second] : [] })),
      first && menu("name_rest", [["", t("roster.no_rest")], ...columns], second, (value) => ({ name_column: [first, value] })),
    ],
  );
}

/** Return a checkbox for each kind of row or column that is, or would be, left out and may be wanted after all. */
function keepers({ left_out }, { keep = [] }, choose) {
  const offered = KEEPABLE.filter((each) => keep.includes(each) || left_out.some(({ reason }) => reason === each));
  return offered.map((reason) =>
    checkbox(t(`roster.keep.${reason}`), {
      checked: keep.includes(reason),
      "data-key": reason,
      onchange: ({ target }) => choose({ keep: target.checked ? [...keep, reason] : keep.filter((each) => each !== reason) }),
    }),
  );
}

/** Return the file input, and the place for its preview. `imported` is called once a file has been imported. */
export function uploader(path, imported) {
  const input = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods" });
  const place = h("div.preview", { tabIndex: -1 });
  let latest = 0;
  let open = false;

  input.onchange = async () => {
    const [picked] = input.files;
    if (!picked) return;
    fill(place, h("p.muted", t("common.loading")));
    open = false;
    // A copy is kept, so that what is imported is what was previewed even if the file is saved again meanwhile.
    const file = await picked.arrayBuffer().then((bytes) => new File([bytes], picked.name, { lastModified: picked.lastModified }), () => null);
    // Clear the input. Otherwise choosing the same file again, after fixing it, would fire no change event.
    input.value = "";
    if (file) await show(file, {});
    else fill(place, h("p.error", t("roster.unopened")));
    place.focus();
  };

  async function show(file, choices, notice) {
    const mine = ++latest;
    place.ariaBusy = "true";
    const shown = await post(`${path}/roster/preview`, file, choices).then(
      (found) => previewed(file, choices, found),
      (error) => refused(file, choices, error),
    );
    if (mine !== latest) return;
    place.ariaBusy = null;
    fill(place, h("h3", t("roster.preview_of", { name: file.name })), notice && h("p.notice", { role: "alert" }, notice), shown);
  }

  const chooser = (file, choices) => (changed) => show(file, { ...choices, ...changed });

  function options(layout, file, choices, summary) {
    const toggled = { open, ontoggle: ({ target }) => (open = target.open) };
    return h("details.panel", toggled, h("summary", summary), controls(layout, choices, chooser(file, choices)));
  }

  async function refused(file, choices, error) {
    const message = error.code === "no_column" ? t(`roster.no_${error.values.column}_column`) : explain(error);
    const failure = h("p.error", { role: "alert" }, message);
    if (error.status === 0 || error.status >= 500) return [failure, button(t("common.retry"), () => show(file, choices))];
    const layout = error.status === 422 && (await post(`${path}/roster/layout`, file, choices).catch(() => null));
    if (!layout && !choices.encoding && error.code !== "not_text") return failure;
    open = true;
    return [failure, options(layout || null, file, choices, t("roster.how"))];
  }

  function previewed(file, choices, found) {
    const { reading, count, problem_count, seen } = found;
    async function accept() {
      if (place.ariaBusy) return;
      try {
        await post(`${path}/roster`, file, { ...choices, seen });
      } catch (error) {
        if (error.code !== "changed_meanwhile") throw error;
        await show(file, choices, t("roster.outdated"));
        return place.focus();
      }
      toast(t("roster.imported", { count }));
      await imported().catch(showError);
    }
    const summary = t("roster.read_as", { id: listed(reading.id_columns), name: listed(reading.name_columns) });
    const go = count > 0 && !problem_count && button(t("roster.import", { count }), accept, { className: "primary" });
    const cancel = button(t("common.cancel"), () => {
      latest++;
      place.ariaBusy = null;
      fill(place);
    });
    open ||= reading.encoding_guessed;
    return [
      warnings(reading),
      options(reading, file, choices, summary),
      problem_count ? problems(found) : changes(found),
      leftOut(reading),
      keepers(reading, choices, chooser(file, choices)),
      h("div.row", go, cancel),
    ];
  }

  return [field(t("roster.file"), input, t("roster.file_hint")), place];
}
