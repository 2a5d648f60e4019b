import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireUser } from "@/app/_lib/session";
import { Frame } from "@/components/shell/frame";
import { BylineFields } from "@/components/speakers/byline-fields";
import { QuestionFields } from "@/components/speakers/question-fields";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { readCallForm } from "@/lib/call/call-rules";
import { listInvitations } from "@/lib/speakers/answer-invitation";
import { readProfile } from "@/lib/speakers/profile";
import { answerInvitation } from "../../actions";

export const metadata = { title: "An invitation" };

export default async function InvitationPage({ params }: PageProps<"/account/invitations/[id]">): Promise<ReactNode> {
  const user = await requireUser();
  const wanted = (await params).id;
  const { id, event, title, abstract, speakers } =
    (await listInvitations(user)).find((invitation) => invitation.id === wanted) ?? notFound();
  return (
    <Frame>
      <PageHeader title="Join this proposal?">
        You are invited to speak at <bdi>{event.name}</bdi> with{" "}
        {speakers.map((name, index) => (
          <span key={index}>
            {index > 0 && ", "}
            <bdi>{name}</bdi>
          </span>
        ))}
        .
      </PageHeader>
      <section className="panel space-y-3">
        <h2 dir="auto">{title}</h2>
        <p dir="auto" className="leading-relaxed whitespace-pre-wrap">
          {abstract}
        </p>
      </section>
      <Form action={answerInvitation} values={{ invitationId: id }}>
        <Panel title="About you">
          <BylineFields profile={await readProfile(user)} />
          <QuestionFields questions={(await readCallForm(event)).questions} speakerIndex={0} />
        </Panel>
        <div className="flex flex-wrap gap-2">
          <SubmitButton>Join the proposal</SubmitButton>
          <SubmitButton tone="plain" name="answer" value="decline" formNoValidate>
            No, thank you
          </SubmitButton>
        </div>
      </Form>
    </Frame>
  );
}
