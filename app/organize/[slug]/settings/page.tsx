import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { EventFields } from "@/components/events/event-fields";
import { Checkbox } from "@/components/ui/checkboxes";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { readChoices } from "@/lib/events/read-event";
import { saveEvent } from "./actions";

export const metadata = { title: "Settings" };

export default async function SettingsPage({ params }: PageProps<"/organize/[slug]/settings">): Promise<ReactNode> {
  const { event } = await requireOrganizer((await params).slug);
  return (
    <>
      <PageHeader title="Settings" />
      <Form action={saveEvent.bind(null, event.slug)} className="panel max-w-3xl space-y-5">
        <EventFields event={event} choices={await readChoices(event.id)} />
        <Checkbox name="keepInstants">
          If the time zone changes, convert the schedule to it. Otherwise a talk at 10:00 stays at 10:00. Release again
          afterwards.
        </Checkbox>
        <SubmitButton>Save</SubmitButton>
      </Form>
    </>
  );
}
