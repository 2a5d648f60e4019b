import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { Marks, SlotButton } from "./slot-button";
import type { SlotView } from "./slot-views";

interface TileProps extends SlotView {
  top: number;
  height: number;
  lane: number;
  lanes: number;
  place: string;
  tabbable: boolean;
  faded: boolean;
  proposed: boolean;
}

const PIXELS = { least: 12, touchable: 24, twoLines: 34, threeLines: 49, fourLines: 64 };

/** A slot in the grid. */
export const Tile = memo(function Tile(props: TileProps): ReactNode {
  const { top, height, lane, lanes, place, tabbable, faded, proposed, ...view } = props;
  const shown = Math.max(height, tabbable ? PIXELS.touchable : PIXELS.least);
  const roomy = shown >= PIXELS.twoLines;
  const titleLines =
    shown >= PIXELS.fourLines ? "line-clamp-3" : shown >= PIXELS.threeLines ? "line-clamp-2" : "truncate";
  return (
    <div
      className={clsx("group pointer-events-auto absolute px-0.5", tabbable && "z-10")}
      style={{ top, height: shown, insetInlineStart: `${(100 * lane) / lanes}%`, width: `${100 / lanes}%` }}
    >
      <SlotButton
        {...{ view, tabbable, faded, proposed }}
        inGrid
        className={clsx("relative h-full px-1.5 text-xs", shown < 18 ? "leading-none" : "py-px leading-tight")}
      >
        <div className={clsx(view.roomId === null && "sticky start-16 w-fit")}>
          <div dir="auto" className={clsx("font-medium", titleLines)}>
            <Marks view={view} />
            {view.title}
          </div>
          <div className={roomy ? "truncate text-muted" : "sr-only"}>
            <span className="tabular-nums">{view.time}</span> <span className="sr-only">{place}</span>{" "}
            <bdi>{view.speakers}</bdi>
          </div>
          {view.trouble && <div className={roomy ? "text-bad" : "sr-only"}>{view.trouble}</div>}
        </div>
      </SlotButton>
      <div
        data-resize={view.id}
        className="absolute inset-x-2 bottom-0 h-1.5 cursor-ns-resize rounded-full in-data-locked:hidden group-hover:bg-edge pointer-coarse:hidden"
      />
    </div>
  );
});
