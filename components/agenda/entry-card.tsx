import { memo, type ReactNode } from "react";
import { capitalised } from "@/components/ui/options";
import type { Entry } from "@/lib/agenda/agenda";
import { timeRange } from "@/lib/agenda/clock";
import { WRITERS } from "./session-card";
import { sessionLink, type Setting } from "./setting";
import { Star } from "./star";

interface EntryCardProps {
  entry: Entry;
  setting: Setting;
  starred: boolean;
  running: boolean;
  overlaps: boolean;
}

/** A page holds hundreds, so it has few elements and takes its looks from agenda.css. */
export const EntryCard = memo(function EntryCard({
  entry,
  setting,
  starred,
  running,
  overlaps,
}: EntryCardProps): ReactNode {
  const { slug, place, clock } = setting;
  const { number, title, speakers, text, writer, track, level, room, when } = entry;
  const lang = entry.language || undefined;
  const whenAndWhere = [when && timeRange(clock, when), room].filter(Boolean).join(" · ");
  if (number === null) {
    return (
      <p className="entry-break">
        <b dir="auto">{title}</b> {whenAndWhere}
      </p>
    );
  }
  return (
    <article className="entry" data-hue={entry.hue}>
      <h3 dir="auto" lang={lang}>
        <a {...sessionLink(slug, place, number)}>{title}</a>
      </h3>
      {speakers && <p dir="auto">{speakers}</p>}
      <p className="entry-facts">
        {running && <mark>On now</mark>}
        {whenAndWhere && <span>{whenAndWhere}</span>}
        {track && <bdi>{track}</bdi>}
        {level && <span>{capitalised(level)}</span>}
        {overlaps && <strong>Overlaps another favourite</strong>}
      </p>
      {text && (
        <p dir="auto" lang={lang} className={writer ? "entry-text" : "entry-text entry-excerpt"}>
          {text}
        </p>
      )}
      {writer && <small>{WRITERS[writer]}</small>}
      {place === "public" && <Star slug={slug} number={number} title={title} starred={starred} />}
    </article>
  );
});
