// Dates, times and amounts, formatted in the page's language.

import { FALLBACK_LANGUAGE } from "./words.js";

const DATE = { year: "numeric", month: "long", day: "numeric" };
const TIME = { hour: "numeric", minute: "2-digit" };

/** Return the page's locale. An institution's own translation may have a name that is not a valid language tag. */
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
    // An old browser lacks the newer time zones. The device's own zone, with its name, still shows the right time.
    return new Date(moment).toLocaleString(locale(), { ...parts, timeZoneName: "long" });
  }
}

/**
 * Each formatter returns a function, so that its text can be redone when the page's language changes. The default time
 * zone is the device's.
 */
export const dateOf = (moment, zone) => () => inZone(moment, zone, DATE);
export const momentOf = (moment, zone) => () => inZone(moment, zone, { ...DATE, ...TIME, weekday: "short", timeZoneName: "long" });
export const briefMomentOf = (moment, zone) => () => inZone(moment, zone, { ...TIME, month: "short", day: "numeric", weekday: "short" });
export const clockOf = (moment) => () => inZone(moment, undefined, { ...TIME, second: "2-digit" });
export const amountOf = (count, unit) => () => count.toLocaleString(locale(), { style: "unit", unit, unitDisplay: "long" });

/** Return whether the clock time of `moment` in `zone` differs from that on this device. */
export const differsFromLocal = (moment, zone) => inZone(moment, zone, { ...DATE, ...TIME }) !== inZone(moment, undefined, { ...DATE, ...TIME });
