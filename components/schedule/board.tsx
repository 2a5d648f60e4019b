import {
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { EmptyState } from "@/components/ui/empty-state";
import type { CheckedSchedule } from "@/lib/schedule/read-schedule";
import { IN_TRAY, type Slot, type SlotValues, type Talk } from "@/lib/schedule/schedule";
import { describePlace } from "@/lib/schedule/words";
import { adding, altering, removing } from "./edits";
import { blockedTimes, firstPlace } from "./free-places";
import { Grid } from "./grid";
import { slotBeside } from "./keys";
import { KEYS_HINT_ID } from "./slot-button";
import type { Opened } from "./slot-dialog";
import { SlotList } from "./slot-list";
import { Tray } from "./tray";
import { useHolding } from "./use-holding";
import type { Edit } from "./use-schedule";
import type { View } from "./use-view";

interface BoardProps {
  schedule: CheckedSchedule;
  view: View;
  /** While a preview is shown, nothing can be changed. */
  locked: boolean;
  proposed: ReadonlySet<string>;
  reasons: ReadonlyMap<string, string>;
  onEdit(edit: Edit): void;
  onOpen(opened: Opened): void;
}

/** The tray beside the day, and what pointer and keys do to the slots in them. */
export function Board({ schedule, view, locked, proposed, reasons, onEdit, onOpen }: BoardProps): ReactNode {
  const { names, days, day, scale, rooms, today, inTray, matches } = view;
  const asList = view.choices.layout === "list";
  const root = useRef<HTMLDivElement>(null);
  const [focusId, setFocusId] = useState<string | null>(null);

  // A slot that moves to another room or to the tray is a new element, which must be given the focus again.
  const [refocus, setRefocus] = useState<{ id: string }>();
  useLayoutEffect(() => {
    if (refocus) root.current?.querySelector<HTMLElement>(`[data-slot="${refocus.id}"]`)?.focus();
  }, [refocus]);

  function alter(slot: Slot, values: Partial<SlotValues>, byKeys = true): void {
    const edit = altering(slot, values, names);
    if (edit) onEdit(edit);
    if (byKeys) setRefocus({ id: slot.id });
  }

  const { held, pickUp, startResize } = useHolding({
    ...{ slots: names.slots, rooms, scale, day },
    onDrop: ({ slot, draft, by }) => alter(slot, draft, by === "keys"),
    turnDay(by) {
      const next = days[days.indexOf(day) + by] ?? day;
      view.choose({ date: next.date });
      return next;
    },
  });
  const inHand = held?.slot;
  const blocked = useMemo(() => (inHand ? blockedTimes(schedule, inHand, scale) : []), [schedule, inHand, scale]);
  const untried = useMemo(() => {
    const tried = new Set(schedule.slots.map(({ proposalId }) => proposalId));
    return schedule.talks.filter(({ id }) => !tried.has(id));
  }, [schedule]);

  const elementOf = ({ target }: SyntheticEvent) =>
    (target as Element).closest<HTMLElement>("[data-slot], [data-resize]");
  const slotOf = (event: SyntheticEvent, role: "slot" | "resize") =>
    locked ? undefined : names.slots.get(elementOf(event)?.dataset[role] ?? "");
  const offer = (slot: Slot) => (slot.start === null ? { ...slot, ...firstPlace(schedule, slot, rooms, scale) } : slot);
  const open = (slot: Slot) =>
    onOpen({ slot, offered: offer(slot), trouble: today.find(({ id }) => id === slot.id)?.trouble });

  function onKeyDown(event: KeyboardEvent): void {
    const [element, slot] = [elementOf(event), slotOf(event, "slot")];
    if (!element || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    if (key.startsWith("Arrow")) slotBeside(element, key)?.focus();
    else if (!slot || event.repeat) return;
    else if (key === "Enter" || (key === " " && asList)) open(slot);
    else if (key === " ") pickUp(slot, offer(slot));
    else if (key === "p" && slot.proposalId && slot.start !== null) alter(slot, { pinned: !slot.pinned });
    else if (key !== "Delete" && key !== "Backspace") return;
    else if (slot.proposalId) alter(slot, IN_TRAY);
    else onEdit(removing(slot, names));
    event.preventDefault();
  }

  function tryTalk({ id, minutes }: Talk): void {
    onEdit(adding({ proposalId: id, title: null, minutes, plenary: false, ...IN_TRAY }, names));
  }

  const listed = asList
    ? today.filter(({ id, roomId }) => matches.has(id) && (!roomId || rooms.some((room) => room.id === roomId)))
    : [];
  return (
    <div
      ref={root}
      data-locked={locked || undefined}
      className={`grid gap-3 ${inTray.length + untried.length > 0 ? "md:grid-cols-[13rem_minmax(0,1fr)]" : "md:grid-cols-[7rem_minmax(0,1fr)]"}`}
      onKeyDown={onKeyDown}
      onFocus={(event) => setFocusId(elementOf(event)?.dataset.slot ?? focusId)}
      onClick={(event) => {
        const slot = slotOf(event, "slot");
        if (slot) open(slot);
      }}
      onPointerDown={(event) => {
        const slot = slotOf(event, "resize");
        if (slot && event.button === 0) startResize(event, slot);
      }}
    >
      <Tray views={inTray} {...{ matches, focusId, reasons }} untried={locked ? [] : untried} onTry={tryTalk} />
      <div className="min-w-0">
        {!asList ? (
          <Grid
            views={today}
            timeZone={schedule.timeZone}
            {...{ rooms, scale, matches, proposed, focusId, held, blocked }}
          />
        ) : listed.length > 0 ? (
          <SlotList
            views={listed}
            {...{ focusId, proposed }}
            noteOf={({ roomId }) => names.rooms.get(roomId ?? "")?.name ?? "Every room"}
          />
        ) : (
          <EmptyState title="Nothing to show on this day" />
        )}
      </div>
      <p id={KEYS_HINT_ID} className="col-span-full text-xs text-muted max-md:hidden">
        Drag a talk, or its lower edge. Keys: <kbd>Enter</kbd> details, <kbd>P</kbd> pin, <kbd>Delete</kbd> to the tray,{" "}
        <kbd>Space</kbd> pick up and put down. While you hold one: arrows move, <kbd>Shift</kbd> and arrows resize,{" "}
        <kbd>Page Up</kbd> and <kbd>Page Down</kbd> change the day, <kbd>Esc</kbd> cancels.
      </p>
      <p aria-live="assertive" className="sr-only">
        {held?.by === "keys" && `Holding ${describePlace(held.draft, names)}.`}
      </p>
    </div>
  );
}
