import { z } from "zod";
import { invalidFields } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { DAY, fromLocal, toLocal } from "@/lib/platform/time";
import { groupBy } from "@/lib/solver/group-by";
import { mergeSpans, type Span } from "@/lib/solver/spans";
import { addDays, type Calendar, datesWith } from "./calendar";

// Opening hours and availability are typed as text, a field a day: "09:00-13:00, 14:00-18:00".

const FIELD_PREFIX = "hours-";
const MOST_DAYS = 400;
const MOST_RANGES_A_DAY = 24;
const RANGE = /^(\d\d?)(?:[:.](\d\d))? ?[-–] ?(\d\d?)(?:[:.](\d\d))?$/;
const ADVICE = "Write hours like 09:00-13:00, 14:00-18:00.";

export interface DayHours {
  date: string;
  field: string;
  text: string;
}

/** A field for each day of the event, and for any other on which one of the merged spans starts. */
export function hoursByDay(spans: readonly Span[], calendar: Calendar): DayHours[] {
  const ranges = groupBy(
    spans.flatMap((span) => rangesOf(span, calendar.timeZone)),
    ({ date }) => [date],
  );
  return datesWith(calendar, ranges.keys()).map((date) => ({
    date,
    field: FIELD_PREFIX + date,
    text: (ranges.get(date) ?? []).map(({ text }) => text).join(", "),
  }));
}

function rangesOf({ start, end }: Span, timeZone: string): { date: string; text: string }[] {
  const ranges = [];
  for (let from = start; from < end;) {
    const [date = "", opens = ""] = toLocal(from, timeZone).split("T");
    const [lastDate = "", closes = ""] = toLocal(end, timeZone).split("T");
    const tomorrow = addDays(date, 1);
    const midnight = +fromLocal(`${tomorrow}T00:00`, timeZone);
    const overnight = lastDate === tomorrow && end > midnight && closes < opens && end - from < DAY;
    const until = end < midnight || overnight ? end : midnight;
    ranges.push({ date, text: `${opens}-${until === midnight ? "24:00" : closes}` });
    from = until;
  }
  return ranges;
}

/** Reads the fields that `hoursByDay` names. A range that ends before it starts runs into the next day. */
export function parseHours(fields: Record<string, unknown>, timeZone: string): Span[] {
  const days = Object.entries(fields).filter(([field]) => field.startsWith(FIELD_PREFIX));
  if (days.length > MOST_DAYS) throw new Refusal("invalid", `Give hours for at most ${MOST_DAYS} days.`);
  return mergeSpans(
    days.flatMap(([field, value]) => {
      const date = field.slice(FIELD_PREFIX.length);
      const parts = String(value)
        .split(/[,;]/)
        .map((part) => part.trim())
        .filter(Boolean);
      const refuse = (message: string) => invalidFields([{ field, message }]);
      if (!z.iso.date().safeParse(date).success) throw refuse("This is not a date.");
      if (parts.length > MOST_RANGES_A_DAY) throw refuse(`Give at most ${MOST_RANGES_A_DAY} ranges a day.`);
      return parts.map((part) => {
        const span = parseRange(part, date, timeZone);
        if (!span) throw refuse(ADVICE);
        return span;
      });
    }),
  );
}

function parseRange(text: string, date: string, timeZone: string): Span | null {
  const [, ...digits] = RANGE.exec(text.toLowerCase() === "all day" ? "0-24" : text) ?? [];
  const [opens = "", closes = ""] = [0, 2].map((i) => `${digits[i]?.padStart(2, "0")}:${digits[i + 1] ?? "00"}`);
  const isClock = (time: string) => z.iso.time().safeParse(time).success;
  if (!isClock(opens) || !(isClock(closes) || closes === "24:00") || opens === closes) return null;
  const lastDate = closes < opens || closes === "24:00" ? addDays(date, 1) : date;
  const start = +fromLocal(`${date}T${opens}`, timeZone);
  const end = +fromLocal(`${lastDate}T${closes.replace("24:", "00:")}`, timeZone);
  return start < end ? { start, end } : null;
}
