import type { ReactNode } from "react";
import { requireAdministrator } from "@/app/_lib/session";
import { EventFields } from "@/components/events/event-fields";
import { Frame } from "@/components/shell/frame";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { optionsOf } from "@/components/ui/options";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { listEventsOf, readChoices } from "@/lib/events/read-event";
import { makeEvent, makeSampleEvent } from "./actions";

export const metadata = { title: "New event" };

export default async function NewEventPage({ searchParams }: PageProps<"/organize/new">): Promise<ReactNode> {
  const user = await requireAdministrator();
  const events = await listEventsOf(user);
  const { from } = await searchParams;
  const earlier = events.find(({ slug }) => slug === from);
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
        Describe your conference, or look around a sample first. If it is in pretalx, Sessionize or a spreadsheet, you
        can import it next.
      </PageHeader>
      {events.length > 0 && (
        <form className="flex flex-wrap items-end gap-3">
          <Field
            name="from"
            label="Start from an earlier event"
            options={optionsOf(
              events.map(({ slug, name }) => ({ id: slug, name })),
              "None",
            )}
            defaultValue={earlier?.slug}
            className="flex-1 basis-56"
          />
          <button className="button">Copy its set-up</button>
        </form>
      )}
      <Form action={makeEvent} values={{ from: earlier?.slug ?? "" }} className="panel space-y-5">
        {earlier && (
          <Notice>
            The questions, limits, rooms and card rules of <bdi>{earlier.name}</bdi> come along too. Its proposals and
            team do not.
          </Notice>
        )}
        <EventFields like={earlier} choices={earlier && (await readChoices(earlier.id))} />
        <SubmitButton>Make the event</SubmitButton>
      </Form>
    </Frame>
  );
}
