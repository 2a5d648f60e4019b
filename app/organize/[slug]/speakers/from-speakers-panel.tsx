import type { ReactNode } from "react";
import { MarkedText } from "@/components/proposals/marked-text";
import { TalkBadges } from "@/components/speakers/talk-badges";
import { Badge } from "@/components/ui/badge";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Scope } from "@/lib/auth/scope";
import { answersFor } from "@/lib/call/answers-for";
import { peopleWith } from "@/lib/speakers/list-speakers";
import { readCorrection } from "@/lib/speakers/own-card";
import { endCorrection } from "./actions";
import { CommitteeAnswers } from "./committee-answers";

/** For a proposal's page: its speakers' answers, their reply, and their request about the card. */
export async function FromSpeakersPanel({
  scope,
  proposalId,
}: {
  scope: Scope;
  proposalId: string;
}): Promise<ReactNode> {
  const { slug } = scope.event;
  const people = await peopleWith(scope, { proposals: { some: { proposalId } } });
  const answers = (await answersFor([proposalId], "organizer")).get(proposalId) ?? [];
  const correction = await readCorrection(scope, proposalId);
  if (people.length + answers.length === 0) return null;
  return (
    <Panel title="From the speakers">
      {correction && (
        <Form
          action={endCorrection.bind(null, slug)}
          values={{ proposalId, text: correction }}
          className="flex flex-wrap items-start gap-3 rounded-lg bg-warn-soft p-3 text-sm"
        >
          <div className="min-w-0 flex-1 basis-64">
            <p className="font-medium text-warn">They ask for a correction to the card</p>
            <p dir="auto" className="whitespace-pre-wrap">
              <MarkedText text={correction} />
            </p>
          </div>
          <SubmitButton tone="plain">Mark as dealt with</SubmitButton>
        </Form>
      )}
      <CommitteeAnswers slug={slug} answers={answers.filter(({ speakerId }) => speakerId === null)} />
      {people.map((person) => {
        const talk = person.talks.find(({ id }) => id === proposalId);
        return (
          <div key={person.id} className="space-y-3 border-t border-line pt-4 text-sm">
            <p>
              <Link href={`/organize/${slug}/speakers/${person.id}`} className="link me-2 font-medium">
                <bdi>{person.name}</bdi>
              </Link>
              {person.creditOnly ? <Badge>Not presenting</Badge> : talk && <TalkBadges talk={talk} brief />}
            </p>
            <CommitteeAnswers slug={slug} answers={answers.filter(({ speakerId }) => speakerId === talk?.speakerId)} />
          </div>
        );
      })}
    </Panel>
  );
}
