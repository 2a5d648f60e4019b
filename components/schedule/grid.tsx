import { dropTargetForElements } from "@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter";
import { memo, type ReactNode, useEffect, useMemo, useRef } from "react";
import { formatInstant, formatNumber } from "@/lib/platform/format";
import type { Room } from "@/lib/schedule/schedule";
import { describeTime } from "@/lib/schedule/words";
import { groupBy } from "@/lib/solver/group-by";
import { MINUTE, type Span, subtractSpans } from "@/lib/solver/spans";
import { boxOf, lanesOf, type Scale, spanOf } from "./layout";
import type { SlotView } from "./slot-views";
import { Tile } from "./tile";
import type { Held } from "./use-holding";

interface Shared {
  scale: Scale;
  matches: ReadonlySet<string>;
  proposed: ReadonlySet<string>;
}

interface GridProps extends Shared {
  rooms: readonly Room[];
  /** The day's slots, in time order. */
  views: readonly SlotView[];
  timeZone: string;
  focusId: string | null;
  held: Held | null;
  /** When the speakers of the held talk are away or elsewhere. */
  blocked: readonly Span[];
}

const NONE: SlotView[] = [];
const HATCHED = "bg-[repeating-linear-gradient(135deg,currentColor_0_1px,transparent_1px_7px)]";

export function Grid({ rooms, views, timeZone, focusId, held, blocked, ...shared }: GridProps): ReactNode {
  const { scale } = shared;
  const byRoom = useMemo(() => groupBy(views, ({ roomId }) => [roomId]), [views]);
  const shown = [...rooms.map(({ id }) => id), null].flatMap((id) => byRoom.get(id) ?? []);
  const tabStop = shown.find(({ id }) => id === focusId) ?? shown[0];
  const tabIdIn = (roomId: string | null) => (tabStop?.roomId === roomId ? tabStop.id : null);
  const ghostIn = (roomId: string | null) =>
    held && held.draft.start !== null && held.draft.roomId === roomId ? <Ghost {...{ held, scale, timeZone }} /> : null;
  const halfHours = Array.from(
    { length: (scale.end - scale.start) / (30 * MINUTE) },
    (_, i) => scale.start + i * 30 * MINUTE,
  );
  const band = (span: Span, key: number, look: string) => (
    <div key={key} className={`pointer-events-none absolute inset-x-0 ${look}`} style={boxOf(span, scale)} />
  );

  return (
    <div
      role="region"
      aria-label="Rooms and times"
      tabIndex={tabStop ? undefined : 0}
      data-zone
      className="isolate h-[max(26rem,calc(100dvh-17rem))] scroll-ps-16 scroll-pt-14 overflow-auto rounded-xl border border-line bg-surface"
    >
      <div className="w-max min-w-full">
        <div className="sticky top-0 z-40 flex border-b border-line bg-surface">
          <div className="sticky start-0 w-14 shrink-0 bg-surface" />
          {rooms.map(({ id, name, capacity }) => (
            <div
              key={id}
              title={name}
              className="w-40 grow truncate border-s border-line px-2 py-2 text-sm font-medium"
            >
              <bdi>{name}</bdi>
              {capacity && (
                <span className="ms-1.5 text-xs font-normal text-muted">{formatNumber(capacity)} seats</span>
              )}
            </div>
          ))}
        </div>
        <div className="flex" style={{ height: boxOf(scale, scale).height }}>
          <div aria-hidden className="sticky start-0 z-30 w-14 shrink-0 bg-surface">
            {halfHours.map((time) => (
              <div
                key={time}
                className="pe-2 text-end text-xs text-muted tabular-nums"
                style={{ height: 30 * scale.pixelsPerMinute }}
              >
                {formatInstant(time, timeZone, "time")}
              </div>
            ))}
          </div>
          <div
            className="relative flex grow bg-[linear-gradient(var(--color-line)_1px,transparent_1px)]"
            style={{ backgroundSize: `100% ${30 * scale.pixelsPerMinute}px` }}
          >
            {views
              .filter(({ plenary }) => plenary)
              .map((view, i) => band(spanOf(view), i, `text-accent/30 ${HATCHED}`))}
            {rooms.map((room) => (
              <Column
                key={room.id}
                room={room}
                views={byRoom.get(room.id) ?? NONE}
                tabId={tabIdIn(room.id)}
                {...shared}
              >
                {ghostIn(room.id)}
              </Column>
            ))}
            {/* While something is dragged, the rooms beneath must get the pointer. */}
            <div className={`pointer-events-none absolute inset-0 ${held ? "**:pointer-events-none!" : ""}`}>
              <Tiles views={byRoom.get(null) ?? NONE} place="in every room" tabId={tabIdIn(null)} {...shared} />
              {ghostIn(null)}
            </div>
            {blocked.map((span, i) => band(span, i, `z-10 bg-bad/5 text-bad/40 ${HATCHED}`))}
          </div>
        </div>
      </div>
    </div>
  );
}

interface ColumnProps extends Shared {
  views: readonly SlotView[];
  tabId: string | null;
}

const Column = memo(function Column({
  room,
  children,
  ...props
}: ColumnProps & { room: Room; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => dropTargetForElements({ element: ref.current!, getData: () => ({ roomId: room.id }) }), [room.id]);
  const closed = room.openings.length > 0 ? subtractSpans([props.scale], room.openings) : [];
  return (
    <div
      ref={ref}
      role="group"
      aria-label={room.name}
      data-column
      className="relative w-40 grow border-s border-line [content-visibility:auto]"
    >
      {closed.map((span) => (
        <div
          key={span.start}
          className={`absolute inset-x-0 bg-sunken text-line ${HATCHED}`}
          style={boxOf(span, props.scale)}
        />
      ))}
      <Tiles place={`in ${room.name}`} {...props} />
      {children}
    </div>
  );
});

function Tiles({ views, place, tabId, scale, matches, proposed }: ColumnProps & { place: string }): ReactNode {
  const lanes = lanesOf(views);
  return views.map((view, i) => (
    <Tile
      key={view.id}
      {...view}
      {...boxOf(spanOf(view), scale)}
      {...lanes[i]!}
      place={place}
      tabbable={view.id === tabId}
      faded={!matches.has(view.id)}
      proposed={proposed.has(view.id)}
    />
  ));
}

/** Where the held slot would land. */
function Ghost({ held: { draft, by }, scale, timeZone }: { held: Held; scale: Scale; timeZone: string }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (by === "keys") ref.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [by, draft]);
  return (
    <div
      ref={ref}
      aria-hidden
      className="pointer-events-none absolute inset-x-0.5 z-20 min-h-5 scroll-m-6 rounded-md border-2 border-accent bg-accent-soft px-1.5 text-xs font-semibold text-accent tabular-nums shadow-lg"
      style={boxOf(spanOf(draft), scale)}
    >
      {describeTime(draft, timeZone)}
    </div>
  );
}
