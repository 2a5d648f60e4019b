import type { ReactNode } from "react";
import { requireAdministrator } from "@/app/_lib/session";
import { EventFields } from "@/components/events/event-fields";
import { Frame } from "@/components/shell/frame";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { makeEvent, makeSampleEvent } from "./actions";

export const metadata = { title: "New event" };

export default async function NewEventPage(): Promise<ReactNode> {
  await requireAdministrator();
  return (
    <Frame>
      <PageHeader
        title="New event"
        actions={
          <Form action={makeSampleEvent}>
            <SubmitButton tone="plain">Load a sample event</SubmitButton>
          </Form>
        }
      >
        Describe your conference, or look around a sample first.
      </PageHeader>
      <Form action={makeEvent} className="panel space-y-5">
        <EventFields />
        <SubmitButton>Make the event</SubmitButton>
      </Form>
    </Frame>
  );
}
