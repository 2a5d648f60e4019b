"use client";

import { Redo2, Undo2, WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from "react";
import { Notice } from "@/components/ui/notice";
import { HOUR } from "@/lib/platform/time";
import type { Preview } from "@/lib/schedule/preview";
import type { CheckedSchedule } from "@/lib/schedule/read-schedule";
import { withChanges } from "@/lib/schedule/schedule";
import { Board } from "./board";
import { snap } from "./layout";
import { PreviewPanel, summaryOf } from "./preview-panel";
import { type Opened, SlotDialog } from "./slot-dialog";
import { SolverDialog } from "./solver-dialog";
import { type ScheduleServer, useSchedule } from "./use-schedule";
import { useView } from "./use-view";
import { DayButtons, Filters } from "./view-controls";

interface EditorProps {
  slug: string;
  initial: CheckedSchedule;
  server: ScheduleServer;
}

const never = () => () => {};

/** Drawn in the browser only: slots are positioned by style, which the content policy forbids in the server's HTML. */
export function Editor(props: EditorProps): ReactNode {
  const inBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  return inBrowser ? (
    <LiveEditor {...props} />
  ) : (
    <p className="text-muted">The editor needs JavaScript, and appears once that has loaded.</p>
  );
}

function LiveEditor({ slug, initial, server }: EditorProps): ReactNode {
  const editing = useSchedule(initial, server);
  const [opened, setOpened] = useState<Opened | "solver" | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [reasons, setReasons] = useState(new Map<string, string>());

  const stored = editing.schedule;
  const schedule = useMemo(
    () =>
      preview ? { ...stored, slots: withChanges(stored.slots, preview.changes), clashes: preview.clashes } : stored,
    [stored, preview],
  );
  const proposed = useMemo(() => new Set(preview?.changes.map(({ id }) => id)), [preview]);
  const view = useView(schedule);
  const { undo, redo } = preview || opened ? { undo: undefined, redo: undefined } : editing;

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.matches("input[type=search]");
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    (event.shiftKey ? redo : undo)?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  function showPreview(next: Preview | null): void {
    setOpened(null);
    setPreview(next);
    setReasons(new Map(next?.unplaced.map(({ slotId, reason }) => [slotId, reason])));
  }

  function accept(accepted: Preview): void {
    setPreview(null);
    void editing.apply({ changes: accepted.changes, basis: accepted.basis, summary: summaryOf(accepted) });
  }

  function addBreak(): void {
    const start = snap(view.day.start + 8 * HOUR, view.scale);
    const slot = {
      id: "",
      proposalId: null,
      title: null,
      roomId: null,
      start,
      minutes: 60,
      pinned: false,
      plenary: false,
    };
    setOpened({ slot, offered: slot });
  }

  const { outcome, saving } = editing;
  return (
    <div className="space-y-2">
      {preview && (
        <PreviewPanel
          preview={preview}
          names={view.names}
          onAccept={() => accept(preview)}
          onDiscard={() => showPreview(null)}
        />
      )}
      <div className="flex flex-wrap items-center gap-2">
        <DayButtons view={view} />
        <button className="button" aria-label="Undo" title="Undo (Ctrl+Z)" disabled={!undo} onClick={undo}>
          <Undo2 className="size-4" />
        </button>
        <button className="button" aria-label="Redo" title="Redo (Ctrl+Shift+Z)" disabled={!redo} onClick={redo}>
          <Redo2 className="size-4" />
        </button>
        <button className="button" disabled={preview !== null} onClick={addBreak}>
          Add a break
        </button>
        <button className="button button-primary" disabled={preview !== null} onClick={() => setOpened("solver")}>
          <WandSparkles className="size-4" /> Solve
        </button>
      </div>
      <Filters schedule={schedule} view={view} />
      {outcome?.failed && !opened && <Notice tone="bad">{outcome.text}</Notice>}
      <p role="status" className="h-5 truncate text-sm text-muted">
        {outcome && !outcome.failed && !preview
          ? `${saving ? "Saving…" : "Saved."} ${outcome.text}`
          : `Times are in ${schedule.timeZone}.`}
      </p>
      <Board
        {...{ schedule, view, proposed, reasons }}
        locked={preview !== null}
        onEdit={editing.apply}
        onOpen={setOpened}
      />
      {opened === "solver" ? (
        <SolverDialog
          address={`/organize/${slug}/schedule/solve`}
          onPreview={showPreview}
          onClose={() => setOpened(null)}
        />
      ) : (
        opened && <SlotDialog {...opened} {...{ slug, editing }} names={view.names} onClose={() => setOpened(null)} />
      )}
    </div>
  );
}
