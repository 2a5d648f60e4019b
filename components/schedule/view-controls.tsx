import type { ReactNode } from "react";
import type { Option } from "@/components/ui/field";
import { optionsOf } from "@/components/ui/options";
import { formatNumber } from "@/lib/platform/format";
import { nameDate } from "@/lib/schedule/calendar";
import type { CheckedSchedule } from "@/lib/schedule/read-schedule";
import { EVERY_ROOM, type View, type ViewChoices } from "./use-view";

const LAYOUTS: Option[] = [
  { value: "2", label: "Small grid" },
  { value: "3", label: "Grid" },
  { value: "5", label: "Large grid" },
  { value: "list", label: "List" },
];

export function Filters({ schedule, view: { choices, choose } }: { schedule: CheckedSchedule; view: View }): ReactNode {
  const select = (name: "trackId" | "rooms" | "layout", label: string, options: Option[]) => (
    <select
      aria-label={label}
      value={choices[name]}
      onChange={({ target }) => choose({ [name]: target.value } satisfies Partial<ViewChoices>)}
      className="control flex-1 basis-36 sm:max-w-48"
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <div role="search" className="flex flex-wrap items-center gap-2">
      <input
        type="search"
        aria-label="Find a talk or speaker"
        placeholder="Talk or speaker"
        value={choices.words}
        onChange={({ target }) => choose({ words: target.value })}
        className="control flex-1 basis-36 sm:max-w-56"
      />
      {schedule.tracks.length > 0 && select("trackId", "Track", optionsOf(schedule.tracks, "All tracks"))}
      {select(
        "rooms",
        "Rooms",
        optionsOf([{ id: EVERY_ROOM, name: "All rooms" }, ...schedule.rooms], "Matching rooms"),
      )}
      {select("layout", "Layout", LAYOUTS)}
      <label className="flex min-h-10 items-center gap-2 px-1 text-sm">
        <input
          type="checkbox"
          className="size-4"
          checked={choices.clashesOnly}
          onChange={({ target }) => choose({ clashesOnly: target.checked })}
        />
        Only clashes
        <span className={`badge ${schedule.clashes.length > 0 ? "bg-bad-soft text-bad" : "bg-sunken text-muted"}`}>
          {formatNumber(schedule.clashes.length)}
        </span>
      </label>
    </div>
  );
}

export function DayButtons({ view: { days, day, countOn, choose } }: { view: View }): ReactNode {
  return (
    <div role="group" aria-label="Day" className="me-auto flex max-w-full gap-1 overflow-x-auto">
      {days.map((other) => (
        <button
          key={other.date}
          aria-pressed={other.date === day.date}
          onClick={() => choose({ date: other.date })}
          className="min-h-10 rounded-md px-3 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2 hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent"
        >
          {nameDate(other.date)} <span className="font-normal tabular-nums">({formatNumber(countOn(other))})</span>
        </button>
      ))}
    </div>
  );
}
