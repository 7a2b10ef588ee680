// The panels of the proctoring page that open times for booking, and list who has booked.

import { get, patch, post, remove } from "../api.js";
import { field, form, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { badge, emptyState, panel } from "../parts.js";
import { pagedList, table } from "../tables.js";
import { moment, t } from "../words.js";
import { numberInput, poll, rowButton, timeInput, who } from "./common.js";
import { asSeen, decision } from "./decisions.js";

const POLL_MS = 15_000;

function openingForm({ time_zone: zone, time_limit_s: limitS }, path, reload) {
  const fields = h(
    "div.filters",
    field(t("times.first"), Object.assign(timeInput("starts_at", null, zone), { required: true }), zone),
    field(t("times.count"), numberInput("count", 1, 1, 100, { required: true }), t("times.count_hint")),
    field(t("times.minutes"), numberInput("minutes", "", Math.ceil(limitS / 60), 1440), t("times.minutes_hint")),
    field(t("times.places"), numberInput("places", "", 1, 20_000), t("times.places_hint")),
  );
  fields.firstChild.style.flexBasis = "15rem";
  return form(t("times.open"), fields, async ({ starts_at, ...numbers }) => {
    const given = Object.entries(numbers).flatMap(([name, value]) => (value ? [[name, Number(value)]] : []));
    const opened = await post(`${path}/times`, { starts_at, ...Object.fromEntries(given) });
    toast(t("times.opened", { count: opened.length }));
    await reload();
  });
}

function actions(time, when, path, reload) {
  const own = `${path}/times/${time.id}`;
  const resize = () => ({
    title: t("times.resize_title", { time: when }),
    body: field(t("times.places"), numberInput("places", time.places, Math.max(time.booked, 1), 20_000, { required: true })),
    action: t("proctoring.save"),
    work: ({ places }) => patch(own, { places: Number(places), ...asSeen(time, ["places"]) }),
  });
  const close = () => ({
    title: t("times.close_title", { time: when }),
    body: h("p", time.booked ? t("times.close_booked", { count: time.booked }) : t("times.close_empty")),
    action: t("times.close"),
    danger: true,
    work: () => remove(own, {}, { cancel_bookings: true, ...asSeen(time, ["booked"]) }),
  });
  const asking = (label, question) => rowButton(label, when, time.id, () => decision(question()).then(reload));
  return h("div.row", asking(t("times.resize"), resize), asking(t("times.close"), close));
}

/** Return the panel of a sitting's times, and that of its bookings. */
export async function bookingPanels(context, path) {
  const { sitting, isAdmin, signal } = context;
  const [timetable, when] = [h("div"), ({ starts_at }) => moment(starts_at, sitting.time_zone)];
  const isOutside = ({ starts_at: at }) =>
    (sitting.opens_at && new Date(at) < new Date(sitting.opens_at)) || (sitting.closes_at && new Date(at) >= new Date(sitting.closes_at));
  const reload = async () => Promise.all([loadTimes(), (await loading).reload()]);
  let shown;

  async function loadTimes() {
    const answer = await get(`${path}/times`);
    if (shown === (shown = JSON.stringify(answer))) return;
    const { times, seats, beyond_seats: beyond } = answer;
    const marks = (time) => [beyond.includes(time.id) && badge(t("times.beyond_seats"), "warn"), isOutside(time) && badge(t("times.outside"), "warn")];
    const columns = [
      { title: t("times.time"), cell: (time) => [when(time), " ", marks(time)] },
      { title: t("times.minutes"), cell: (time) => (new Date(time.ends_at) - new Date(time.starts_at)) / 60_000, className: "number" },
      { title: t("times.places"), cell: ({ places }) => places, className: "number" },
      { title: t("times.booked"), cell: ({ booked }) => booked, className: "number" },
      isAdmin && { title: t("common.actions"), cell: (time) => actions(time, when(time), path, reload) },
    ];
    const about = h("p.muted", t("times.about"), " ", seats && t("times.seats", { count: seats }));
    fill(timetable, about, times.length ? table(t("times.title"), columns, times) : h("p", t("times.none")));
  }

  const loading = pagedList(context, {
    label: t("times.bookings"),
    load: (query) => get(`${path}/bookings`, query),
    filters: [{ name: "q", label: t("common.search") }],
    columns: [
      { title: t("common.candidate"), cell: (each) => who(each, isAdmin) },
      { title: t("times.time"), cell: when },
      { title: t("common.status"), cell: ({ state }) => badge(t(`times.${state === "finished" ? state : state ? "begun" : "not_begun"}`), state ? "good" : "neutral") },
    ],
    empty: emptyState(t("times.no_bookings")),
  });
  const [list] = await Promise.all([loading, loadTimes()]);
  poll(signal, POLL_MS, () => reload().catch(() => {}));
  return [panel(t("times.title"), timetable, isAdmin && openingForm(sitting, path, reload)), panel(t("times.bookings"), list.element)];
}
