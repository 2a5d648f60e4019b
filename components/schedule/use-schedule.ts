import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { Saved } from "@/lib/schedule/change-slots";
import type { CheckedSchedule } from "@/lib/schedule/read-schedule";
import { reversed, type SlotChange, withChanges } from "@/lib/schedule/schedule";

export type Answer<Value> = { value: Value } | { error: string };

export interface ScheduleServer {
  /** Null if the event's stamp is still the one given. */
  load(stamp: number | null): Promise<CheckedSchedule | null>;
  saveSlots(input: { changes: SlotChange[]; basis?: string }): Promise<Answer<Saved>>;
  saveAudience(input: { proposalId: string; before: number | null; audience: string }): Promise<Answer<void>>;
}

export interface Edit {
  changes: SlotChange[];
  /** What it does, for the status line. */
  summary: string;
  basis?: string;
}

export interface Editing {
  schedule: CheckedSchedule;
  saving: boolean;
  /** What was last done, or why it failed. */
  outcome: { text: string; failed: boolean } | null;
  /** Shows at once, and resolves to the reason if the server refuses. */
  apply(edit: Edit): Promise<string | null>;
  saveAudience(input: Parameters<ScheduleServer["saveAudience"]>[0]): Promise<string | null>;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

const SECONDS_BETWEEN_LOOKS = 4;
const UNREACHABLE = { error: "The server could not be reached, or refused a change this large. It may not be saved." };

/** The schedule as the server last gave it, under the edits that are still on their way there. */
export function useSchedule(initial: CheckedSchedule, server: ScheduleServer): Editing {
  const [stored, setStored] = useState(initial);
  const [pending, setPending] = useState<SlotChange[][]>([]);
  const [history, setHistory] = useState<{ done: Edit[]; undone: Edit[] }>({ done: [], undone: [] });
  const [outcome, setOutcome] = useState<Editing["outcome"]>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  /** One request at a time, so that an old answer never replaces a newer one. */
  function inTurn<Result>(request: () => Promise<Result>): Promise<Result> {
    const result = queue.current.then(request);
    queue.current = result;
    return result;
  }

  async function load(stamp: number | null): Promise<void> {
    const fresh = await server.load(stamp).catch(() => null);
    if (fresh) setStored(fresh);
  }

  function send(edit: Edit, changes: SlotChange[], text: string, basis?: string): Promise<string | null> {
    setPending((all) => [...all, changes]);
    setOutcome({ text, failed: false });
    return inTurn(async () => {
      const answer = await server.saveSlots({ changes, basis }).catch(() => UNREACHABLE);
      if ("error" in answer) {
        await load(null);
        const others = (edits: Edit[]) => edits.filter((other) => other !== edit);
        setHistory(({ done, undone }) => ({ done: others(done), undone: others(undone) }));
        setOutcome({ text: answer.error, failed: true });
      } else {
        const { previousStamp, stamp, clashes } = answer.value;
        setStored((old) => ({
          ...old,
          clashes,
          slots: withChanges(old.slots, changes),
          // If something came in between, the old stamp makes the next look fetch it.
          stamp: old.stamp === previousStamp ? stamp : old.stamp,
        }));
      }
      setPending((all) => all.filter((other) => other !== changes));
      return "error" in answer ? answer.error : null;
    });
  }

  const look = useEffectEvent(() => document.hidden || inTurn(() => load(stored.stamp)));
  useEffect(() => {
    const timer = setInterval(() => look(), SECONDS_BETWEEN_LOOKS * 1000);
    return () => clearInterval(timer);
  }, []);

  const saving = pending.length > 0;
  useEffect(() => {
    if (!saving) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [saving]);

  const schedule = useMemo(() => ({ ...stored, slots: withChanges(stored.slots, pending.flat()) }), [stored, pending]);
  const [last, next] = [history.done.at(-1), history.undone.at(-1)];
  return {
    schedule,
    saving,
    outcome,
    apply(edit) {
      setHistory(({ done }) => ({ done: [...done, edit], undone: [] }));
      return send(edit, edit.changes, edit.summary, edit.basis);
    },
    saveAudience: (input) =>
      inTurn(async () => {
        const answer = await server.saveAudience(input).catch(() => UNREACHABLE);
        await load(null);
        return "error" in answer ? answer.error : null;
      }),
    undo:
      last &&
      (() => {
        setHistory(({ done, undone }) => ({ done: done.slice(0, -1), undone: [...undone, last] }));
        void send(last, reversed(last.changes), `Undone: ${last.summary}`);
      }),
    redo:
      next &&
      (() => {
        setHistory(({ done, undone }) => ({ done: [...done, next], undone: undone.slice(0, -1) }));
        void send(next, [...next.changes], next.summary);
      }),
  };
}
