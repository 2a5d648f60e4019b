import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { languageName } from "@/components/proposals/languages";
import { AnswerList } from "@/components/speakers/answer-list";
import { withQuery } from "@/components/ui/link";
import { isSession, isTimed } from "@/lib/agenda/agenda";
import { agendaOf } from "@/lib/agenda/build-agenda";
import { isNamed } from "@/lib/agenda/speakers";
import { formatInstant } from "@/lib/platform/format";
import type { Programme, Session } from "@/lib/releases/programme";
import { Monogram } from "./monogram";
import { Prose } from "./prose";
import { RelatedSessions } from "./related-sessions";
import { SessionCard } from "./session-card";
import { SessionTimes } from "./session-times";
import { agendaPath, type Place } from "./setting";

export function SessionView({
  programme,
  session,
  place,
}: {
  programme: Programme;
  session: Session;
  place: Place;
}): ReactNode {
  const { slug, timeZone } = programme.event;
  const { number, title, speakers, track, format, language, card, abstract } = session;
  const { entries } = agendaOf(programme);
  const timed = entries.filter(isTimed).filter(isSession);
  const own = timed.filter((entry) => entry.number === number);
  const [first] = own;
  const next =
    first?.room &&
    timed.find(({ key, room, when }) => key > first.key && room === first.room && when.day === first.when.day);
  const answersAbout = (id: string | null) => session.answers.filter(({ speakerId }) => speakerId === id);
  const path = agendaPath(slug, place);
  return (
    <div className="space-y-8">
      <article className="space-y-6">
        <header className="space-y-3">
          <a
            href={withQuery(path, { day: first?.when.day })}
            className="inline-flex min-h-6 items-center gap-1.5 text-sm font-medium text-accent hover:underline print:hidden"
          >
            <ArrowLeft aria-hidden size={16} /> Agenda
          </a>
          <h1 dir="auto" lang={language || undefined}>
            {title}
          </h1>
          <p dir="auto" className="text-lg text-muted empty:hidden">
            {speakers.map(({ name }) => name).join(", ")}
          </p>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
            {track && (
              <a
                href={withQuery(path, { track })}
                dir="auto"
                data-hue={entries.find((entry) => entry.number === number)?.hue}
                className="track-chip"
              >
                {track}
              </a>
            )}
            {[format, language && languageName(language)].filter(Boolean).join(" · ")}
          </p>
        </header>
        <SessionTimes
          {...{ slug, place, number, timeZone }}
          times={own.map(({ when, room }) => ({ ...when, room, date: formatInstant(when.start, timeZone, "day") }))}
        />
        {card && (
          <section className="panel space-y-3">
            <h2>In short</h2>
            <SessionCard card={card} language={language} />
          </section>
        )}
        {abstract && (
          <section className="space-y-3">
            <h2>Abstract</h2>
            <Prose text={abstract} language={language} />
          </section>
        )}
        <AnswerList answers={answersAbout(null)} />
        {speakers.length > 0 && (
          <section className="space-y-4">
            <h2>{speakers.length > 1 ? "Speakers" : "Speaker"}</h2>
            {speakers.map((speaker) => (
              <div key={speaker.id} className="flex gap-3">
                <Monogram name={isNamed(speaker) ? speaker.name : ""} />
                <div className="min-w-0 flex-1 space-y-1 pt-2 text-sm">
                  <h3 dir="auto" className="text-base">
                    {isNamed(speaker) && place === "public" ? (
                      <a href={`/${slug}/speaker/${speaker.id}`} className="link">
                        {speaker.name}
                      </a>
                    ) : (
                      speaker.name
                    )}
                  </h3>
                  <Prose text={speaker.biography} />
                  <AnswerList answers={answersAbout(speaker.id)} />
                </div>
              </div>
            ))}
          </section>
        )}
      </article>
      {next && (
        <div className="print:hidden">
          <RelatedSessions
            {...{ slug, place, timeZone }}
            sections={[{ title: "Next in this room", entries: [next] }]}
          />
        </div>
      )}
    </div>
  );
}
