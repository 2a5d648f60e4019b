import { formatInstant } from "@/lib/platform/format";
import type { Placement } from "./compare-snapshots";

/** "Monday 1 June, 10:00–10:30, Main hall". */
export function describePlacement({ start, end, room }: Placement, timeZone: string): string {
  const hours = [...new Set([start, end])].map((instant) => formatInstant(instant, timeZone, "time")).join("–");
  return [formatInstant(start, timeZone, "day"), hours, room].filter(Boolean).join(", ");
}
