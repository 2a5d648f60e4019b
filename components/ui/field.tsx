"use client";

import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { formatNumber } from "@/lib/platform/format";
import { useForm } from "./form";

export interface Option {
  value: string;
  label: string;
}

interface FieldProps extends Omit<ComponentProps<"input">, "defaultValue" | "ref"> {
  name: string;
  label: string;
  hint?: ReactNode;
  defaultValue?: string | number | null;
  /** Makes it a text area. */
  rows?: number;
  /** Makes it a select. */
  options?: readonly Option[];
  /** Shows a live count. It is not a `maxLength`, which would cut pasted text without a word. */
  limit?: number;
}

/** The one labelled control, wired to its hint, its error and what was typed before a failed submission. */
export function Field({
  name,
  label,
  hint,
  defaultValue,
  rows,
  options,
  limit,
  className,
  ...rest
}: FieldProps): ReactNode {
  const id = useId();
  const { fields = {}, typed } = useForm();
  const error = Object.entries(fields).find(([field]) => field === name || field.startsWith(`${name}.`))?.[1];
  const initial = typed?.[name]?.[0] ?? String(defaultValue ?? "");
  const [length, setLength] = useState(() => [...initial].length);
  const control = {
    ...(rest as object),
    id,
    name,
    defaultValue: initial,
    className: "control",
    "aria-invalid": error ? true : undefined,
    "aria-describedby": clsx(hint && `${id}-hint`, error && `${id}-error`) || undefined,
    onInput: limit
      ? (event: { currentTarget: { value: string } }) => setLength([...event.currentTarget.value].length)
      : undefined,
  };
  return (
    <div className={clsx("min-w-0 space-y-1.5", className)}>
      <div className="flex items-baseline justify-between gap-3">
        <label htmlFor={id} className="text-sm font-medium">
          {label}
        </label>
        {limit && (
          <span
            className={clsx(
              "text-xs whitespace-nowrap tabular-nums noscript:hidden",
              length > limit ? "font-semibold text-bad" : "text-muted",
            )}
          >
            {formatNumber(length)} / {formatNumber(limit)}
          </span>
        )}
      </div>
      {options ? (
        <select {...control}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea dir="auto" rows={rows} {...control} />
      ) : (
        <input dir={rest.type ? undefined : "auto"} {...control} />
      )}
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className="text-sm font-medium text-bad">
          {error}
        </p>
      )}
    </div>
  );
}
