import { Temporal } from "temporal-polyfill";

/** The zone's IANA name in its proper case. Offsets and abbreviations other than UTC are not zones. */
export function parseTimeZone(name: string): string | null {
  if (!name.includes("/")) return /^(utc|gmt)$/i.test(name) ? "UTC" : null;
  try {
    return Temporal.Instant.fromEpochMilliseconds(0).toZonedDateTimeISO(name).timeZoneId;
  } catch {
    return null;
  }
}

export function offsetAt(instant: number, timeZone: string): number {
  return Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone).offsetNanoseconds / 1e6;
}

/** The instant at which the zone's clocks show this time. `unclear` when they skip or repeat it that night. */
export function fromWallTime(wall: number, timeZone: string): { instant: number; unclear: boolean } {
  const local = Temporal.PlainDateTime.from(new Date(wall).toISOString().slice(0, -1));
  const at = (disambiguation: "compatible" | "earlier" | "later"): number =>
    local.toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds;
  return { instant: at("compatible"), unclear: at("earlier") !== at("later") };
}

/** For a file that gives offsets but names no zone: one in which every time reads as it was written. */
export function zoneWithOffsets(times: readonly { instant: number; offset: number }[]): string {
  const byDay = new Map(times.map((time) => [`${Math.floor(time.instant / 86_400_000)} ${time.offset}`, time]));
  const samples = [...byDay.values()].slice(0, 50);
  const hours = (samples[0]?.offset ?? 0) / 3_600_000;
  // The Etc names have their sign the wrong way round.
  const fixed = hours === 0 ? "UTC" : parseTimeZone(`Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`);
  const fits = (zone: string): boolean => samples.every(({ instant, offset }) => offsetAt(instant, zone) === offset);
  return [...(fixed ? [fixed] : []), ...Intl.supportedValuesOf("timeZone")].find(fits) ?? fixed ?? "UTC";
}
