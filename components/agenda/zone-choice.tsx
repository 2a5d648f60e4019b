import type { ReactNode } from "react";
import { clockFor, zoneName } from "@/lib/agenda/clock";
import { useOwnZone } from "./use-browser";
import { useStored, writeStored } from "./use-stored";

const KEY = "stagedoor:zone";

export interface Zones {
  event: string;
  shown: string;
  /** The visitor's zone, if its clocks differ from the event's. */
  own: string | null;
}

/** Zones are compared at the event's own dates, since summer time may differ between them today and not then. */
export function useZones(event: string, instants: (number | undefined)[]): Zones {
  const browser = useOwnZone(event);
  const wantsOwn = useStored(KEY) === "own";
  const reading = (zone: string, instant: number): string =>
    clockFor(zone).weekday(instant) + clockFor(zone).time(instant);
  const differs = instants.some((instant) => instant && reading(browser, instant) !== reading(event, instant));
  return { event, own: differs ? browser : null, shown: differs && wantsOwn ? browser : event };
}

export function ZoneChoice({ zones: { event, shown, own } }: { zones: Zones }): ReactNode {
  return (
    <span>
      In {zoneName(shown)}.{" "}
      {own && (
        <button
          type="button"
          className="link min-h-6 print:hidden"
          onClick={() => writeStored(KEY, shown === event ? "own" : "")}
        >
          {shown === event ? "Show my time" : "Show event time"}
        </button>
      )}
    </span>
  );
}
