import { memo, type ReactNode } from "react";
import { Marks, SlotButton } from "./slot-button";
import type { SlotView } from "./slot-views";

interface SlotListProps {
  views: readonly SlotView[];
  focusId: string | null;
  /** A line more for a slot: its room, or why the solver left it out. */
  noteOf(view: SlotView): string | undefined;
  proposed?: ReadonlySet<string>;
}

/** Slots as rows of one size, for the tray and for the day as a list. */
export function SlotList({ views, focusId, noteOf, proposed }: SlotListProps): ReactNode {
  const tabStop = views.find(({ id }) => id === focusId) ?? views[0];
  return (
    <ul data-zone className="space-y-1.5">
      {views.map((view) => (
        <Row
          key={view.id}
          {...view}
          note={noteOf(view)}
          tabbable={view === tabStop}
          proposed={proposed?.has(view.id)}
        />
      ))}
    </ul>
  );
}

type RowProps = SlotView & { note: string | undefined; tabbable: boolean; proposed: boolean | undefined };

const Row = memo(function Row({ note, tabbable, proposed, ...view }: RowProps): ReactNode {
  return (
    <li>
      <SlotButton {...{ view, tabbable, proposed }} className="px-2.5 py-1.5 text-xs">
        <div dir="auto" className="line-clamp-2 text-sm font-medium">
          <Marks view={view} />
          {view.title}
        </div>
        <div className="truncate text-muted">
          <span className="tabular-nums">{view.time}</span>
          {view.speakers && " · "}
          <bdi>{view.speakers}</bdi>
        </div>
        {note && <div className="text-muted">{note}</div>}
        {view.trouble && <div className="text-bad">{view.trouble}</div>}
      </SlotButton>
    </li>
  );
});
