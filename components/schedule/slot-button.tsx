import { draggable } from "@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter";
import clsx from "clsx";
import { Pin, TriangleAlert, Users } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { SlotView } from "./slot-views";

export const KEYS_HINT_ID = "schedule-keys";

interface SlotButtonProps {
  view: SlotView;
  /** One slot of each list is in the tab order, and arrow keys reach the rest. */
  tabbable: boolean;
  /** In the grid, where the pointer holds a slot decides where it lands. */
  inGrid?: boolean;
  faded?: boolean;
  /** The solver's preview would move it. */
  proposed?: boolean;
  className?: string;
  children: ReactNode;
}

/** A slot, wherever it is shown. The editor handles its clicks and keys, by `data-slot`. */
export function SlotButton({
  view,
  tabbable,
  inGrid,
  faded,
  proposed,
  className,
  children,
}: SlotButtonProps): ReactNode {
  const { id, proposalId, hue, trouble, undecided } = view;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      draggable({
        element: ref.current!,
        canDrag: ({ element }) => !element.closest("[data-locked]"),
        getInitialData: ({ element, input }) => ({
          id,
          grip: inGrid ? input.clientY - element.getBoundingClientRect().top : 0,
        }),
      }),
    [id, inGrid],
  );
  const look = faded
    ? "border-line bg-page text-muted"
    : trouble
      ? "border-bad bg-bad-soft"
      : proposed
        ? "border-accent bg-accent-soft"
        : proposalId
          ? "border-edge/60 bg-surface"
          : "border-edge/60 bg-warn-soft";
  // Not a <button>, which Firefox will not drag.
  return (
    <div
      ref={ref}
      role="button"
      data-slot={id}
      tabIndex={tabbable ? 0 : -1}
      aria-describedby={tabbable ? KEYS_HINT_ID : undefined}
      title={inGrid ? [view.title, view.time, view.speakers, trouble].filter(Boolean).join("\n") : undefined}
      style={hue === null || faded ? undefined : { borderInlineStartColor: `oklch(0.64 0.13 ${hue})` }}
      className={clsx(
        "cursor-grab overflow-clip rounded-md border border-s-4 -outline-offset-2 select-none",
        undecided && "border-dashed",
        look,
        className,
      )}
    >
      {children}
    </div>
  );
}

export function Marks({ view }: { view: SlotView }): ReactNode {
  const icon = "me-1 inline size-3 align-[-1px]";
  return (
    <>
      {view.trouble && <TriangleAlert role="img" aria-label="Clash" className={`${icon} text-bad`} />}
      {view.pinned && <Pin role="img" aria-label="Pinned" className={icon} />}
      {view.plenary && <Users role="img" aria-label="Plenary" className={icon} />}
      {view.undecided && <span className="me-1 font-normal text-muted italic">Undecided:</span>}
    </>
  );
}
