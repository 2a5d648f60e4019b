import type { ReactNode } from "react";
import { draftOwner } from "@/app/_lib/draft-owner";
import { requireEvent } from "@/app/_lib/session";
import { ProposalFields } from "@/components/proposals/proposal-fields";
import { Main } from "@/components/shell/frame";
import { LocalDraft } from "@/components/speakers/local-draft";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { User } from "@/lib/auth/scope";
import { readCallForm } from "@/lib/call/call-rules";
import { lateUntil } from "@/lib/call/late-links";
import { callState } from "@/lib/events/event-details";
import { readChoices } from "@/lib/events/read-event";
import { formatInstant } from "@/lib/platform/format";
import { randomToken } from "@/lib/platform/hash";
import { runtime } from "@/lib/platform/runtime";
import { readDraft } from "@/lib/speakers/drafts";
import { readEarlierTalk } from "@/lib/speakers/earlier-talks";
import { readProfile } from "@/lib/speakers/profile";
import { submit } from "./actions";
import { EarlierTalks } from "./earlier-talks";

export const metadata = { title: "Propose a talk" };

const word = (value: unknown): string => (typeof value === "string" && /^[\w-]{1,100}$/.test(value) ? value : "");

export default async function SubmitPage({ params, searchParams }: PageProps<"/[slug]/submit">): Promise<ReactNode> {
  const event = await requireEvent((await params).slug);
  const query = await searchParams;
  const [late, from] = [word(query.late), word(query.from)];
  const state = callState(event);
  const until = state === "open" ? event.deadline : late ? await lateUntil(event.id, late) : null;
  const at = (instant: Date): string => `${formatInstant(instant, event.timeZone)} (${event.timeZone})`;
  const owner = await draftOwner();
  const { user } = owner;
  const draft = await readDraft(event.id, owner);
  const start = { ...(user && (await startOf(user, from))), ...draft?.fields };
  const drafter = runtime().settings.model
    ? "An AI model reads your title and abstract to draft"
    : "Sentences from your abstract make";
  return (
    <Main>
      <PageHeader title="Propose a talk">
        {until && `${state === "open" ? "Open" : "Your link lets you submit"} until ${at(until)}. `}
        {until && !user && (
          <>
            You need no account, but you can{" "}
            <Link href="/sign-in" className="link">
              sign in
            </Link>{" "}
            to reuse an earlier talk.
          </>
        )}
      </PageHeader>
      {!until && (
        <Notice tone="warn">
          {state === "upcoming" ? `The call opens on ${at(event.opensAt!)}.` : "The call for proposals is closed."}
          {late && " Your late-access link has been used up or has run out."}
        </Notice>
      )}
      {until && user && !draft && <EarlierTalks user={user} event={event} late={late} />}
      {/* The form stays when the call is closed, to hand back the text of someone who sent it a minute late. */}
      <Form
        key={`${from} ${word(query.fresh)}`}
        action={submit.bind(null, event.slug)}
        values={{ late }}
        onlyAfterFailure={!until}
      >
        <LocalDraft name={`${event.id} ${from}`} freshKey={randomToken()} savedAt={draft && +draft.savedAt} />
        <ProposalFields
          by="speaker"
          choices={await readChoices(event.id)}
          call={await readCallForm(event)}
          start={start}
        />
        <Panel title="Speaking with others?">
          <Field
            name="invite"
            label="Co-speakers"
            inputMode="email"
            autoComplete="off"
            defaultValue={draft?.fields.invite}
            hint="Optional. Their mail addresses, with commas between. Each joins by accepting an invitation."
          />
        </Panel>
        <p className="text-sm text-muted">
          {drafter} a short card for the agenda. An organizer approves it before anyone else sees it.
        </p>
        <div className="flex flex-wrap gap-2">
          <SubmitButton>Submit proposal</SubmitButton>
          <SubmitButton tone="plain" name="intent" value="save" formNoValidate>
            Save draft
          </SubmitButton>
        </div>
      </Form>
    </Main>
  );
}

async function startOf(user: User, earlierTalkId: string): Promise<Record<string, string>> {
  const { name, biography } = await readProfile(user);
  const talk = earlierTalkId ? await readEarlierTalk(user, earlierTalkId) : null;
  return { ...talk, "speakers.0.name": name, "speakers.0.email": user.email, "speakers.0.biography": biography };
}
