export type DateOrder = "day-first" | "month-first";

const NUMERIC = /^(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?$/;
const YEAR_FIRST = /^(\d{4})(?:[/.年-] ?(\d\d?)[/.月-] ?(\d\d?)[.日]?|(\d\d)(\d\d))$/;
const LOCALES = ["en", "de", "fr", "es", "pt", "it", "nl"];

let monthNames: Map<string, number> | undefined;

function monthNumber(word: string): number | undefined {
  monthNames ??= new Map([
    ...LOCALES.flatMap((locale) =>
      (["long", "short"] as const).flatMap((month) => {
        const names = new Intl.DateTimeFormat(locale, { month, timeZone: "UTC" });
        return Array.from({ length: 12 }, (_, index): [string, number] => [
          names.format(Date.UTC(2000, index)).replace(".", "").toLowerCase(),
          index + 1,
        ]);
      }),
    ),
  ]);
  return monthNames.get(word.toLowerCase());
}

/** "Saturday, 14/03/2027" and "2027/03/14 (Sun)" lose their weekday. */
function withoutWeekday(text: string): string {
  return text.replace(/^\p{L}+\.?,? /u, "").replace(/ ?\(\p{L}+\)$/u, "");
}

/** What a date such as 14/03/2027 proves about its file; "either" for 03/04/2027. Dots always put the day first. */
export function orderShownBy(text: string): DateOrder | "either" | null {
  const match = NUMERIC.exec(withoutWeekday(text));
  if (!match || match[2] === "." || Number(match[1]) === Number(match[3])) return null;
  if (Number(match[1]) > 12) return "day-first";
  return Number(match[3]) > 12 ? "month-first" : "either";
}

/** The day's midnight in milliseconds, counted as if in UTC. */
export function parseDate(text: string, order: DateOrder): number | null {
  const bare = withoutWeekday(text);
  const yearFirst = YEAR_FIRST.exec(bare);
  if (yearFirst) return midnight(yearFirst[1], yearFirst[2] ?? yearFirst[4], yearFirst[3] ?? yearFirst[5]);
  const numeric = NUMERIC.exec(bare);
  if (numeric) {
    const [, first, separator, second, year] = numeric;
    return separator === "." || order === "day-first" ? midnight(year, second, first) : midnight(year, first, second);
  }
  // The last name wins, because "mar" is also a Tuesday in Spanish.
  const month = text
    .match(/\p{L}+/gu)
    ?.map(monthNumber)
    .findLast(Boolean);
  const numbers = text.match(/\d+/g) ?? [];
  if (numbers[0]?.length === 4) numbers.reverse();
  return month && numbers.length === 2 ? midnight(numbers[1], month, numbers[0]) : null;
}

function midnight(yearText?: string, month?: string | number, day?: string): number | null {
  const year = Number(yearText) + (yearText?.length === 2 ? 2000 : 0);
  const date = new Date(Date.UTC(year, Number(month) - 1, Number(day)));
  const real = date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
  return real && year >= 1970 && year < 2200 ? date.getTime() : null;
}
