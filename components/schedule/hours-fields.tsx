import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { type Calendar, nameDate } from "@/lib/schedule/calendar";
import { hoursByDay } from "@/lib/schedule/day-hours";
import type { Span } from "@/lib/solver/spans";

interface HoursProps {
  spans: readonly Span[];
  event: Calendar;
}

export function HoursFields({ legend, hint, spans, event }: HoursProps & { legend: string; hint: string }): ReactNode {
  return (
    <fieldset className="space-y-3">
      <legend className="font-medium">{legend}</legend>
      <p className="text-sm text-muted">
        Like <code>09:00-13:00, 14:00-18:00</code> or <code>all day</code>, in {event.timeZone} time. {hint}
      </p>
      <div className="grid gap-4 sm:grid-cols-2">
        {hoursByDay(spans, event).map(({ date, field, text }) => (
          <Field key={field} name={field} label={nameDate(date)} defaultValue={text} autoComplete="off" />
        ))}
      </div>
    </fieldset>
  );
}

export function HoursList({ spans, event }: HoursProps): ReactNode {
  return hoursByDay(spans, event)
    .filter(({ text }) => text)
    .map(({ date, text }) => (
      <div key={date}>
        <span className="text-muted">{nameDate(date)}</span> <span className="inline-block tabular-nums">{text}</span>
      </div>
    ));
}
