import { useMemo, useState } from "react";
import { type Day, daysOfSchedule, shownHours, startsOnDay } from "@/lib/schedule/days";
import type { CheckedSchedule } from "@/lib/schedule/read-schedule";
import type { Room } from "@/lib/schedule/schedule";
import { type Names, namesIn } from "@/lib/schedule/words";
import type { Scale } from "./layout";
import { type Filter, matcher, NO_FILTER, type SlotView, viewsOf } from "./slot-views";

export const EVERY_ROOM = "all";

export interface ViewChoices extends Filter {
  date: string;
  /** A room's id, EVERY_ROOM, or "" for those with a slot that the filter matches. */
  rooms: string;
  /** "list", or the grid's pixels to a minute. */
  layout: string;
}

export interface View {
  choices: ViewChoices;
  choose(choices: Partial<ViewChoices>): void;
  names: Names;
  days: Day[];
  day: Day;
  scale: Scale;
  rooms: Room[];
  /** The day's slots, in time order. */
  today: SlotView[];
  inTray: SlotView[];
  matches: Set<string>;
  countOn(day: Day): number;
}

/** The part of the schedule that the organizer has chosen to look at. */
export function useView(schedule: CheckedSchedule): View {
  const [choices, setChoices] = useState<ViewChoices>(() => ({
    ...NO_FILTER,
    date: "",
    rooms: "",
    layout: matchMedia("(width < 48rem)").matches ? "list" : "3",
  }));
  const { words, trackId, clashesOnly, date, layout } = choices;

  const names = useMemo(() => namesIn(schedule), [schedule]);
  const days = useMemo(() => daysOfSchedule(schedule), [schedule]);
  const views = useMemo(() => viewsOf(schedule, names), [schedule, names]);
  const inTray = useMemo(() => views.filter(({ start }) => start === null), [views]);
  const matching = useMemo(
    () => views.filter(matcher({ words, trackId, clashesOnly })),
    [views, words, trackId, clashesOnly],
  );
  const matches = useMemo(() => new Set(matching.map(({ id }) => id)), [matching]);

  const day = days.find((other) => other.date === (date || schedule.startsOn)) ?? days[0]!;
  const today = useMemo(
    () => views.filter((view) => startsOnDay(view, day)).sort((a, b) => a.start! - b.start!),
    [views, day],
  );
  const scale = useMemo(
    () => ({ ...shownHours(day, schedule), pixelsPerMinute: Number(layout) }),
    [day, schedule, layout],
  );

  const narrowed = matching.length < views.length && choices.rooms === "";
  const wanted = new Set(
    narrowed ? today.filter(({ id }) => matches.has(id)).map(({ roomId }) => roomId) : [choices.rooms],
  );
  const rooms = schedule.rooms.filter(({ id }) => wanted.has(id));
  return {
    ...{ choices, names, days, day, scale, today, inTray, matches },
    rooms: rooms.length > 0 ? rooms : schedule.rooms,
    choose: (chosen) => setChoices((old) => ({ ...old, ...chosen })),
    countOn: (other) => matching.filter((view) => view.proposalId && startsOnDay(view, other)).length,
  };
}
