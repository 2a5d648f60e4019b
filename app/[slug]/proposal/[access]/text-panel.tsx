import type { ReactNode } from "react";
import { languageName } from "@/components/proposals/languages";
import { RevisionText } from "@/components/proposals/revision-text";
import { AnswerList } from "@/components/speakers/answer-list";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Facts } from "@/components/ui/facts";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { questionsOf } from "@/lib/call/questions";
import { readChoices } from "@/lib/events/read-event";
import { proposalPath } from "@/lib/proposals/private-links";
import { withdrawOwn } from "./actions";
import type { PanelProps } from "./panel-props";

export async function TextPanel({ scope: { event }, access, proposal }: PanelProps): Promise<ReactNode> {
  const { current, editable, state } = proposal;
  const { tracks, formats } = await readChoices(event.id);
  const answers = (await questionsOf(event.id)).flatMap(({ id, label }) =>
    (current.answers ?? [])
      .filter(({ questionId }) => questionId === id)
      .map(({ speakerId, value }) => ({ id: `${id} ${speakerId}`, label, value })),
  );
  return (
    <Panel title="Your proposal">
      <Facts
        items={{
          Track: tracks.find(({ id }) => id === current.trackId)?.name,
          Format: formats.find(({ id }) => id === current.formatId)?.name,
          Language: current.language && languageName(current.language),
        }}
      />
      <RevisionText content={current} />
      {answers.length > 0 && (
        <div className="border-t border-line pt-4">
          <AnswerList answers={answers} />
        </div>
      )}
      {editable && (
        <Form action={withdrawOwn.bind(null, event.slug, access)} className="flex flex-wrap gap-2 pt-2">
          <Link href={`${proposalPath(event.slug, access)}/edit`} className="button">
            Edit
          </Link>
          {state !== "accepted" && (
            <ConfirmButton
              tone="danger"
              question="Withdraw this proposal?"
              consequence="The organizers will no longer consider it. This cannot be undone."
            >
              Withdraw
            </ConfirmButton>
          )}
        </Form>
      )}
    </Panel>
  );
}
