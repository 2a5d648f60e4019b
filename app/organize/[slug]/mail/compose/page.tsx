import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { PartFields } from "@/components/decisions/part-fields";
import { AudienceForm } from "@/components/mail/audience-form";
import { MailTaskHeader } from "@/components/mail/mail-header";
import { RecipientList } from "@/components/mail/recipient-list";
import { PlaceholderHelp, WordingFields } from "@/components/mail/wording-fields";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { languagesInUse } from "@/lib/decisions/standings";
import { readChoices } from "@/lib/events/read-event";
import { audienceSchema, previewRecipients } from "@/lib/mail/compose";
import { GROUPS } from "@/lib/mail/groups";
import { writeToSpeakers } from "../actions";

export const metadata = { title: "Write to speakers" };

export default async function ComposePage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/mail/compose">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const audience = audienceSchema.parse(await searchParams);
  const { group, track = "", format = "", language = "" } = audience;
  return (
    <>
      <MailTaskHeader slug={slug} title="Write to speakers">
        Groups go by what speakers have been told, so a private decision stays private.
      </MailTaskHeader>
      <Panel title="Recipients">
        <AudienceForm action={`/organize/${slug}/mail/compose`}>
          <Field
            name="group"
            label="Speakers"
            options={Object.entries(GROUPS).map(([value, { label }]) => ({ value, label }))}
            defaultValue={group}
          />
          <PartFields
            {...await readChoices(scope.event.id)}
            languages={await languagesInUse(scope)}
            chosen={audience}
          />
        </AudienceForm>
        <RecipientList {...await previewRecipients(scope, audience)} />
      </Panel>
      <div className="grid items-start gap-6 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <Form
          action={writeToSpeakers.bind(null, slug)}
          values={{ group, track, format, language }}
          className="panel space-y-5"
        >
          <WordingFields subject="" body={"Dear {name},\n\n\n\nThe organizers of {event}"} />
          <p className="text-sm text-muted">
            Each address gets one mail, or one for each proposal if you use its title, number or format. Nothing is sent
            until you send it from the outbox.
          </p>
          <SubmitButton>Put in the outbox</SubmitButton>
        </Form>
        <PlaceholderHelp />
      </div>
    </>
  );
}
