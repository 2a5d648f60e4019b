"use client";

import { type ReactNode, useId, useSyncExternalStore } from "react";
import { Field } from "@/components/ui/field";

const never = () => () => {};

/** Starts from the browser's own zone, where it is known. */
export function TimeZoneField({ zones, defaultValue }: { zones: string[]; defaultValue?: string }): ReactNode {
  const list = useId();
  const local = useSyncExternalStore(
    never,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => "",
  );
  return (
    <div className="min-w-0">
      <Field
        name="timeZone"
        label="Time zone"
        required
        list={list}
        placeholder="Europe/Berlin"
        defaultValue={defaultValue ?? local}
      />
      <datalist id={list}>
        {zones.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </div>
  );
}
