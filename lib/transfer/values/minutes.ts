import { plain } from "./moment";

const HOURS = "h|hrs?|hours?|std|stunden?|heures?|horas?|時間|小时";
const MINUTES = "m|mn|mins?|minut[a-z]*|'|分|分钟";
const NUMBER = String.raw`\d+(?:[.,]\d\d?)?`;
const WITH_UNITS = new RegExp(`^(?:pt)?(?:(${NUMBER}) ?(?:${HOURS})\\.? ?)?(?:(${NUMBER}) ?(?:${MINUTES})?\\.?)?$`);
const IN_A_NAME = new RegExp(`(?<![\\d.,:])(\\d{1,3}(?:[.,]\\d\\d?)?)[ -]?(?:(${HOURS})|${MINUTES})(?![a-z])`, "g");

/** "45", "0:45", "45 min", "1h30", "1.5 hours", "PT45M". Null for anything else, and for a fraction with no unit. */
export function parseMinutes(written: string): number | null {
  const text = plain(written).toLowerCase();
  const clock = /^(-?)(\d+):([0-5]\d)(?::([0-5]\d))?$/.exec(text);
  if (clock)
    return (clock[1] ? -1 : 1) * (Number(clock[2]) * 60 + Number(clock[3]) + Math.round(Number(clock[4] ?? 0) / 60));
  if (/^-?\d+(\.\d+)?e[+-]?\d+$|^-?\d+([.,]0{1,2})?$/.test(text)) {
    const number = Number(text.replace(",", "."));
    return Number.isInteger(number) ? number : null;
  }
  const [, hours, minutes] = WITH_UNITS.exec(text) ?? [];
  if ((!hours && !minutes) || /^[\d.,]+$/.test(text)) return null;
  const value = (number = "0"): number => Number(number.replace(",", "."));
  return Math.round(value(hours) * 60 + value(minutes));
}

/** The length in a name such as "Talk (30 minutes)", if it states just one. Of a range, the upper end. */
export function minutesInName(name: string): number | null {
  const stated = [...plain(name).toLowerCase().matchAll(IN_A_NAME)];
  const [, number = "", hours] = stated[0] ?? [];
  const minutes = Math.round(Number(number.replace(",", ".")) * (hours ? 60 : 1));
  return stated.length === 1 && minutes <= 24 * 60 ? minutes : null;
}
