import { ChevronLeft, ChevronRight } from "lucide-react";
import { type CSSProperties, memo, type ReactNode, useMemo, useRef } from "react";
import { isTimed } from "@/lib/agenda/agenda";
import { timeRange, timeWithin } from "@/lib/agenda/clock";
import { type Box, layOutGrid } from "@/lib/agenda/grid-layout";
import type { SectionProps } from "./entry-list";
import { WRITERS } from "./session-card";
import { sessionLink, type Setting } from "./setting";
import { Star } from "./star";

const LINE_HEIGHT = 17;
const TITLE_LINES = 4;
const PADDING = 12;
/** A screen holds many more boxes than cards of the list. */
const BOXES_PER_CARD = 10;
const ROOMS_THAT_FIT = 4;

/** Rooms across and time down. It is rendered only in the browser, since the server's HTML may hold no style attribute. */
export function RoomGrid({
  section,
  setting,
  favourites,
  now,
  rooms,
  limit,
}: SectionProps & { rooms: string[]; limit: number }): ReactNode {
  const { clock } = setting;
  const { height, place, ticks, columns, bands } = useMemo(
    () => layOutGrid(section.entries.filter(isTimed), rooms, clock),
    [section.entries, rooms, clock],
  );
  const frame = useRef<HTMLDivElement>(null);
  const wide = columns.length > ROOMS_THAT_FIT;
  const turn = (direction: number): void =>
    frame.current?.scrollBy({ left: direction * frame.current.clientWidth * 0.8 });
  const nowTop = place(now);
  // Columns are filled from the left, where the eye is.
  const drawn = new Set(columns.flatMap(({ boxes }) => boxes).slice(0, limit * BOXES_PER_CARD));
  return (
    <div
      ref={frame}
      data-wide={wide || undefined}
      role="region"
      aria-label={`${section.title}, by room`}
      tabIndex={0}
      className="room-grid"
    >
      <div>
        <div className="room-grid-times">
          <p>
            {wide && (
              <>
                <button type="button" aria-label="Previous rooms" onClick={() => turn(-1)}>
                  <ChevronLeft aria-hidden size={18} />
                </button>
                <button type="button" aria-label="More rooms" onClick={() => turn(1)}>
                  <ChevronRight aria-hidden size={18} />
                </button>
              </>
            )}
          </p>
          <div aria-hidden style={{ height }}>
            {ticks.map(({ instant, top }) => (
              <span key={instant} style={{ top }}>
                {timeWithin(clock, instant, section.day?.weekday)}
              </span>
            ))}
          </div>
        </div>
        <div className="room-grid-lines">
          {ticks.map(({ instant, top }) => (
            <hr key={instant} aria-hidden style={{ top }} />
          ))}
          {bands.map(({ entry, top, height }) => (
            <p key={entry.key} style={{ top, height }}>
              <span>
                <b dir="auto">{entry.title}</b> {timeRange(clock, entry.when)}
              </span>
            </p>
          ))}
          {nowTop !== null && <hr data-now aria-label="Now" style={{ top: nowTop }} />}
        </div>
        {columns.map(({ room, boxes, lanes }) => (
          <div key={room} className="room-grid-room" style={{ "--lanes": lanes } as CSSProperties}>
            <h3 dir="auto">{room || "No room yet"}</h3>
            <div style={{ height }}>
              {boxes
                .filter((box) => drawn.has(box))
                .map((box) => (
                  <GridBox
                    key={box.entry.key}
                    box={box}
                    setting={setting}
                    starred={favourites.has(box.entry.number ?? 0)}
                  />
                ))}
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

const GridBox = memo(function GridBox({
  box,
  setting,
  starred,
}: {
  box: Box;
  setting: Setting;
  starred: boolean;
}): ReactNode {
  const { entry, top, height, lane, lanes } = box;
  const { number, title, speakers, text, writer, track, when } = entry;
  const { slug, place, clock } = setting;
  // The title comes first. The lines that are left go to the time, the speakers and the summary.
  const lines = Math.max(1, Math.floor((height - PADDING) / LINE_HEIGHT));
  const details = [[timeRange(clock, when), track].filter(Boolean).join(" · "), speakers].filter(Boolean);
  const shown = details.slice(0, Math.max(0, lines - 2));
  const spare = lines - shown.length - TITLE_LINES;
  const withText = text && spare >= 3;
  const style = {
    top,
    height,
    left: `${(100 * lane) / lanes}%`,
    width: `${100 / lanes}%`,
    "--lines": withText ? TITLE_LINES : lines - shown.length,
    "--spare": spare,
  };
  return (
    <article
      style={style}
      data-hue={entry.hue}
      data-break={number === null || undefined}
      title={[title, ...details].join("\n")}
    >
      <h4 dir="auto" lang={entry.language || undefined}>
        {number === null ? title : <a {...sessionLink(slug, place, number)}>{title}</a>}
      </h4>
      {details.toReversed().map((detail) => (
        <p key={detail} dir="auto" className={shown.includes(detail) ? undefined : "sr-only"}>
          {detail}
        </p>
      ))}
      {withText && (
        <div>
          {writer === "model" && <i>{WRITERS.model}: </i>}
          <bdi lang={entry.language || undefined}>{text}</bdi>
        </div>
      )}
      {number !== null && place === "public" && <Star slug={slug} number={number} title={title} starred={starred} />}
    </article>
  );
});
