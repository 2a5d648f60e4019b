import { offsetAt } from "../values/time-zone";

export function hoursAndMinutes(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** Writes instants as 2027-03-14T10:00:00+01:00. It remembers them, since a programme has few different ones. */
export function isoWriter(timeZone: string): (instant: number) => string {
  const known = new Map<number, string>();
  return (instant) => {
    if (!known.has(instant)) {
      const offset = offsetAt(instant, timeZone);
      const local = new Date(instant + offset).toISOString().slice(0, 19);
      known.set(instant, `${local}${offset < 0 ? "-" : "+"}${hoursAndMinutes(Math.abs(offset))}`);
    }
    return known.get(instant) ?? "";
  };
}
