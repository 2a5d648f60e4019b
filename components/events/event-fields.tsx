import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import type { Choices, PublicEvent } from "@/lib/events/read-event";
import { toLocal } from "@/lib/platform/time";
import { TimeZoneField } from "./time-zone-field";

const USUAL_FORMATS = "Talk, 30\nWorkshop, 90\nLightning talk, 5";

interface Props {
  event?: PublicEvent;
  choices?: Choices;
  /** The earlier event that a new one starts from. */
  like?: PublicEvent;
}

export function EventFields({ event, choices, like = event }: Props): ReactNode {
  const formats = choices?.formats.map(({ name, minutes }) => `${name}, ${minutes}`).join("\n") ?? USUAL_FORMATS;
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field name="name" label="Event name" required defaultValue={event?.name} className={event && "sm:col-span-2"} />
      {!event && (
        <Field
          name="slug"
          label="Web address"
          placeholder="devconf-2027"
          hint="Optional. The first part of each link, which cannot be changed later."
        />
      )}
      <Field name="startsOn" label="First day" type="date" required defaultValue={event?.startsOn} />
      <Field name="endsOn" label="Last day" type="date" required defaultValue={event?.endsOn} />
      <TimeZoneField zones={["UTC", ...Intl.supportedValuesOf("timeZone")]} defaultValue={like?.timeZone} />
      <Field
        name="opensAt"
        label="Call opens"
        type="datetime-local"
        defaultValue={event?.opensAt && toLocal(event.opensAt, event.timeZone)}
        hint="Optional. With none, it is open at once."
        className="sm:col-start-1"
      />
      <Field
        name="deadline"
        label="Deadline for proposals"
        type="datetime-local"
        defaultValue={event?.deadline && toLocal(event.deadline, event.timeZone)}
        hint="In the event's time zone. With none, the call is closed."
      />
      <Field
        name="tracks"
        label="Tracks"
        rows={4}
        defaultValue={choices?.tracks.map(({ name }) => name).join("\n")}
        hint={event ? "One a line. To rename one, write: Old name -> New name" : "Optional. One a line."}
      />
      <Field
        name="formats"
        label="Formats"
        rows={4}
        defaultValue={formats}
        hint="One a line, with its length in minutes."
      />
      <Field
        name="description"
        label="Description"
        rows={4}
        limit={5000}
        defaultValue={like?.description}
        hint="Optional. Shown on the public page."
        className="sm:col-span-2"
      />
    </div>
  );
}
