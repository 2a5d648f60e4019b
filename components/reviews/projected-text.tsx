import type { ReactNode } from "react";
import { languageName } from "@/components/proposals/languages";
import { MarkedText } from "@/components/proposals/marked-text";
import { Facts } from "@/components/ui/facts";
import type { Choices } from "@/lib/events/read-event";
import type { ProjectedProposal } from "@/lib/reviews/projection";

export function ProjectedText({ proposal, choices }: { proposal: ProjectedProposal; choices: Choices }): ReactNode {
  const { abstract, language, speakers, answers } = proposal;
  const format = choices.formats.find(({ id }) => id === proposal.formatId);
  const extras = [...answers, ...speakers.map(({ name, biography }) => ({ label: name, value: biography }))];
  return (
    <article className="panel space-y-4">
      <Facts
        items={{
          Track: choices.tracks.find(({ id }) => id === proposal.trackId)?.name,
          Format: format && `${format.name}, ${format.minutes} min`,
          Language: language && languageName(language),
        }}
      />
      <p dir="auto" lang={language || undefined} className="leading-relaxed whitespace-pre-wrap">
        {abstract ? <MarkedText text={abstract} /> : <span className="text-muted">No abstract.</span>}
      </p>
      {extras.map(({ label, value }, index) => (
        <div key={index} className="border-t border-line pt-4 text-sm">
          <p dir="auto" className="font-medium">
            <MarkedText text={label} />
          </p>
          <p dir="auto" className="whitespace-pre-wrap text-muted">
            <MarkedText text={value} />
          </p>
        </div>
      ))}
    </article>
  );
}
