import {
  type ElementEventBasePayload,
  monitorForElements,
} from "@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter";
import { type PointerEvent, useEffect, useEffectEvent, useState } from "react";
import type { Day } from "@/lib/schedule/days";
import { IN_TRAY, type Room, sameValues, type Slot, type SlotValues } from "@/lib/schedule/schedule";
import { MINUTE } from "@/lib/solver/spans";
import { nudged } from "./keys";
import { type Scale, snap, STEP_MINUTES } from "./layout";

/** A slot in the organizer's hand. `slot` is as it was when they took it, which is what their change will replace. */
export interface Held {
  slot: Slot;
  draft: SlotValues;
  by: "drag" | "resize" | "keys";
}

interface Surroundings {
  slots: ReadonlyMap<string, Slot>;
  rooms: readonly Room[];
  scale: Scale;
  day: Day;
  /** Shows the day before or after, and returns it. */
  turnDay(by: number): Day;
  onDrop(held: Held): void;
}

interface Holding {
  held: Held | null;
  pickUp(slot: Slot, draft: SlotValues): void;
  startResize(event: PointerEvent, slot: Slot): void;
}

/** Moving and resizing, by pointer or by keys: all of them change a draft, and letting go hands it to `onDrop`. */
export function useHolding({ slots, rooms, scale, day, turnDay, onDrop }: Surroundings): Holding {
  const [held, setHeld] = useState<(Held & { fromY?: number }) | null>(null);

  function redraft(draft: SlotValues): void {
    if (held && !sameValues(held.draft, draft)) setHeld({ ...held, draft });
  }

  function drop(draft: SlotValues): void {
    setHeld(null);
    if (held) onDrop({ ...held, draft });
  }

  function draggedTo({ source, location: { current } }: ElementEventBasePayload, slot: Slot): SlotValues {
    const [target] = current.dropTargets;
    if (!target) return slot;
    const roomId = target.data.roomId as string | null;
    if (roomId === null) return slot.proposalId ? { ...slot, ...IN_TRAY } : slot;
    const pixels = current.input.clientY - Number(source.data.grip) - target.element.getBoundingClientRect().top;
    const start = snap(scale.start + (pixels / scale.pixelsPerMinute) * MINUTE, scale);
    return { ...slot, start, roomId: slot.proposalId || slot.roomId ? roomId : null };
  }

  const onDrag = useEffectEvent((phase: "start" | "move" | "drop", payload: ElementEventBasePayload) => {
    const slot = phase === "start" ? slots.get(String(payload.source.data.id)) : held?.slot;
    if (!slot) return;
    if (phase === "start") setHeld({ slot, draft: slot, by: "drag" });
    else (phase === "drop" ? drop : redraft)(draggedTo(payload, slot));
  });
  useEffect(
    () =>
      monitorForElements({
        onDragStart: (payload) => onDrag("start", payload),
        onDrag: (payload) => onDrag("move", payload),
        onDrop: (payload) => onDrag("drop", payload),
      }),
    [],
  );

  const onPointer = useEffectEvent(({ type, clientY }: globalThis.PointerEvent) => {
    if (held?.by === "keys" && type === "pointerdown") setHeld(null);
    if (held?.by !== "resize") return;
    const steps = Math.round((clientY - held.fromY!) / scale.pixelsPerMinute / STEP_MINUTES);
    const minutes = steps === 0 ? held.slot.minutes : Math.max(STEP_MINUTES, held.slot.minutes + steps * STEP_MINUTES);
    if (type === "pointercancel") setHeld(null);
    else (type === "pointerup" ? drop : redraft)({ ...held.slot, minutes });
  });

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key } = event;
    if (key === "Escape" || key === "Tab") return drop(held!.slot);
    if (held?.by !== "keys") return;
    event.preventDefault();
    event.stopPropagation();
    const { draft } = held;
    if (key === " " || key === "Enter") {
      if (!event.repeat) drop(draft);
    } else if (key === "PageUp" || key === "PageDown") {
      redraft({ ...draft, start: draft.start! + turnDay(key === "PageUp" ? -1 : 1).start - day.start });
    } else redraft(nudged(draft, event, rooms, scale) ?? draft);
  });

  // On the document, since the slot's own element is gone once another day is shown.
  const holding = held !== null;
  useEffect(() => {
    if (!holding) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    document.addEventListener("keydown", (event) => onKey(event), options);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      document.addEventListener(type, (event) => onPointer(event), options);
    }
    return () => listening.abort();
  }, [holding]);

  return {
    held,
    pickUp: (slot, draft) => setHeld({ slot, draft, by: "keys" }),
    startResize(event, slot) {
      event.preventDefault();
      setHeld({ slot, draft: slot, by: "resize", fromY: event.clientY });
    },
  };
}
