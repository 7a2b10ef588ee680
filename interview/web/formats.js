// Times and amounts, as the page's language writes them.

import { FALLBACK_LANGUAGE } from "./words.js";

const DATE = { year: "numeric", month: "long", day: "numeric" };
const TIME = { hour: "numeric", minute: "2-digit" };

/** An institution's translation may be named anything. */
function locale() {
  try {
    return Intl.getCanonicalLocales(document.documentElement.lang);
  } catch {
    return FALLBACK_LANGUAGE;
  }
}

function inZone(moment, timeZone, parts) {
  try {
    return new Date(moment).toLocaleString(locale(), { ...parts, timeZone });
  } catch {
    // An old browser lacks the newer zones. The device's own, by name, is still the right moment.
    return new Date(moment).toLocaleString(locale(), { ...parts, timeZoneName: "long" });
  }
}

/** Each gives a function, to be worded again when the language changes. With no zone, it is the device's. */
export const dateOf = (moment, zone) => () => inZone(moment, zone, DATE);
export const momentOf = (moment, zone) => () => inZone(moment, zone, { ...DATE, ...TIME, weekday: "short", timeZoneName: "long" });
export const clockOf = (moment) => () => inZone(moment, undefined, { ...TIME, second: "2-digit" });
export const amountOf = (count, unit) => () => count.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });

export const isElsewhere = (moment, zone) => inZone(moment, zone, { ...DATE, ...TIME }) !== inZone(moment, undefined, { ...DATE, ...TIME });
