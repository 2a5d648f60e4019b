import { DAY, MINUTE } from "@/lib/platform/time";
import type { RawEntry } from "../formats/source";
import { IMPORT_LIMITS } from "../limits";
import { error, type Problem, quote, warning } from "../problem";
import { type DateOrder, orderShownBy } from "../values/calendar-date";
import { minutesInName, parseMinutes } from "../values/minutes";
import { type Moment, parseMoment, plain, splitMoment, splitRange } from "../values/moment";
import { PLACEHOLDER } from "../values/storable";
import { fromWallTime } from "../values/time-zone";

export interface Timing {
  /** Milliseconds since 1970, in UTC. */
  start: number | null;
  minutes: number | null;
}

/** Reads the times of one file, which share a date order and a zone. Each open question is asked once. */
export class TimeReader {
  /** The starts that came with their own offset. */
  readonly offsets: { instant: number; offset: number }[] = [];
  /** Whether any time depended on `timeZone`. */
  usedZone = false;
  private readonly order: DateOrder;
  private readonly instants = new Map<number, ReturnType<typeof fromWallTime>>();

  constructor(
    entries: readonly RawEntry[],
    private readonly timeZone: string | null,
    order: DateOrder | undefined,
    private readonly problems: Problem[],
  ) {
    this.order = order ?? this.findOrder(entries);
  }

  read(entry: RawEntry): Timing {
    const [startText, rangeEnd] = splitRange(plain(entry.start));
    const stated = this.readDuration(entry);
    const written = this.readMoment(entry, startText);
    // With no start column, the date column may hold the time too.
    const day = written?.date || (startText && !written) ? null : this.readMoment(entry, plain(entry.day));
    const date = written?.date ?? day?.date ?? null;
    const clock = written?.clock ?? (startText ? null : day?.clock);
    if (!clock || date === null) {
      if (clock && !(entry.day && !day))
        this.fail(
          entry,
          `The time ${quote(startText)} has no date. Add a date column, or write it as 2027-03-14 14:30.`,
        );
      else if (!clock && (written || (day && entry.room)))
        this.problems.push(warning(entry.where, "It has a date but no time of day, and stays unscheduled."));
      return { start: null, minutes: stated };
    }
    const start = this.toInstant(entry, date + clock.time, clock.offset);
    if (clock.offset !== null) this.offsets.push({ instant: start, offset: clock.offset });

    const end = this.readMoment(entry, plain(entry.end) || rangeEnd);
    if (!end?.clock) return { start, minutes: stated };
    const pastMidnight = end.date === null && end.clock.time < clock.time ? DAY : 0;
    const endsAt = this.toInstant(
      entry,
      (end.date ?? date) + end.clock.time + pastMidnight,
      end.clock.offset ?? clock.offset,
    );
    return { start, minutes: this.checkLength(entry, Math.round((endsAt - start) / MINUTE), entry.end || rangeEnd) };
  }

  private findOrder(entries: readonly RawEntry[]): DateOrder {
    const examples = new Map<ReturnType<typeof orderShownBy>, { where: string; date: string }>();
    for (const { where, day, start, end } of entries) {
      for (const value of [day, start, end]) {
        const { date } = splitMoment(plain(value));
        const shown = orderShownBy(date);
        if (!examples.has(shown)) examples.set(shown, { where, date });
      }
    }
    const [dayFirst, monthFirst, either] = [
      examples.get("day-first"),
      examples.get("month-first"),
      examples.get("either"),
    ];
    if (dayFirst && monthFirst) {
      const message = `${quote(monthFirst.date)} has the month first, but ${quote(dayFirst.date)} (${dayFirst.where}) the day. Write all dates as 2027-03-14.`;
      this.problems.push(error(monthFirst.where, message));
    } else if (either && !dayFirst && !monthFirst) {
      this.problems.push(
        error(either.where, `${quote(either.date)} could have the day or the month first. Say which.`, "dateOrder"),
      );
    }
    return monthFirst ? "month-first" : "day-first";
  }

  private readMoment(entry: RawEntry, text: string): Moment | null {
    if (PLACEHOLDER.test(text)) return null;
    return (
      parseMoment(text, this.order) ??
      this.fail(
        entry,
        `${quote(text)} is not a date or time. Write it as 2027-03-14 14:30, with +01:00 for any offset.`,
      )
    );
  }

  private readDuration(entry: RawEntry): number | null {
    const text = plain(entry.duration);
    if (PLACEHOLDER.test(text)) {
      if (text) this.problems.push(warning(entry.where, `The length ${quote(text)} was read as not known.`));
      return null;
    }
    const minutes = parseMinutes(text) ?? minutesInName(text);
    if (minutes === null)
      return this.fail(entry, `${quote(text)} is not a length. Write it in minutes, as 45, or as 1:30.`);
    return this.checkLength(entry, minutes, text);
  }

  private checkLength(entry: RawEntry, minutes: number, text: string): number | null {
    if (minutes > IMPORT_LIMITS.minutes)
      return this.fail(
        entry,
        `${quote(text)} makes it last ${minutes} minutes. The limit is ${IMPORT_LIMITS.minutes}.`,
      );
    if (minutes < 0)
      this.problems.push(warning(entry.where, `${quote(text)} makes it end before it starts, so its length is zero.`));
    return Math.max(0, minutes);
  }

  private toInstant(entry: RawEntry, wall: number, offset: number | null): number {
    if (offset !== null || entry.inUtc) return wall - (offset ?? 0);
    if (!this.timeZone && !this.usedZone) {
      this.problems.push(
        error(
          entry.where,
          `${quote(entry.start || entry.day || "")} has no time zone, and the file names none. Say which zone it is in.`,
          "timeZone",
        ),
      );
    }
    this.usedZone = true;
    const found = this.instants.get(wall) ?? fromWallTime(wall, this.timeZone ?? "UTC");
    this.instants.set(wall, found);
    if (found.unclear) this.problems.push(warning(entry.where, "The clocks change at that hour. Check its time."));
    return found.instant;
  }

  private fail(entry: RawEntry, message: string): null {
    this.problems.push(error(entry.where, message));
    return null;
  }
}
