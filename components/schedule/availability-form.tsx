import type { ReactNode } from "react";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Calendar } from "@/lib/schedule/calendar";
import type { Person } from "@/lib/schedule/schedule";
import { seenOf } from "@/lib/schedule/seen";
import { HoursFields } from "./hours-fields";

export function AvailabilityForm({
  person,
  event,
  action,
}: {
  person: Person;
  event: Calendar;
  action: FormAction;
}): ReactNode {
  return (
    <Form
      action={action}
      values={{ speakerId: person.id, seen: seenOf(person.availability) }}
      className="panel max-w-3xl space-y-5"
    >
      <HoursFields
        legend={`When can ${person.name} speak?`}
        hint="An empty day means not that day. If every day is empty, any time suits."
        spans={person.availability ?? []}
        event={event}
      />
      <SubmitButton>Save</SubmitButton>
    </Form>
  );
}
