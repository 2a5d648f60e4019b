"use client";

import { CalendarPlus, Clock, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import type { When } from "@/lib/agenda/agenda";
import { clockFor, timeRange } from "@/lib/agenda/clock";
import { isRunning } from "@/lib/agenda/tabs";
import { formatInstant } from "@/lib/platform/format";
import { calendarPath } from "./favourites-calendar";
import type { Place } from "./setting";
import { StarIcon } from "./star";
import { useNow } from "./use-browser";
import { toggleFavourite, useFavourites } from "./use-favourites";
import { useZones, ZoneChoice } from "./zone-choice";

interface SessionTimesProps {
  slug: string;
  place: Place;
  number: number;
  timeZone: string;
  /** `date` is the day's name in the event's zone. */
  times: (When & { date: string; room: string })[];
}

export function SessionTimes({ slug, place, number, timeZone, times }: SessionTimesProps): ReactNode {
  const zones = useZones(
    timeZone,
    times.map(({ start }) => start),
  );
  const starred = useFavourites(slug).has(number);
  const now = useNow();
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-4 border-y border-line py-4">
      <div className="space-y-2">
        {times.map((time, index) => (
          <p key={index} className="flex flex-wrap items-center gap-x-5 gap-y-1 font-medium">
            <span className="flex items-center gap-2">
              <Clock aria-hidden size={16} className="shrink-0 text-muted" />
              <time dateTime={new Date(time.start).toISOString()}>
                {zones.shown === timeZone ? time.date : formatInstant(time.start, zones.shown, "day")},{" "}
                {timeRange(clockFor(zones.shown), time)}
              </time>
            </span>
            {time.room && (
              <span className="flex items-center gap-2">
                <MapPin aria-hidden size={16} className="shrink-0 text-muted" />
                <bdi>{time.room}</bdi>
              </span>
            )}
            {isRunning(time, now) && <span className="badge bg-accent text-on-accent">On now</span>}
          </p>
        ))}
        <p className="text-sm text-muted">
          {times.length > 0 ? <ZoneChoice zones={zones} /> : "Time and room to be announced."}
        </p>
      </div>
      {place === "public" && (
        <div className="flex gap-2 print:hidden">
          <button
            type="button"
            aria-pressed={starred}
            onClick={() => toggleFavourite(slug, number)}
            className="button noscript:hidden"
          >
            <StarIcon /> Favourite
          </button>
          {times.length > 0 && (
            <a href={calendarPath(slug, [number])} download={`${slug}-${number}.ics`} className="button">
              <CalendarPlus aria-hidden size={16} /> Add to calendar
            </a>
          )}
        </div>
      )}
    </div>
  );
}
