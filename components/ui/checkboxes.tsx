"use client";

import type { ReactNode } from "react";
import type { Option } from "./field";
import { useForm } from "./form";

interface CheckboxProps {
  name: string;
  value?: string;
  defaultChecked?: boolean;
  required?: boolean;
  children: ReactNode;
}

export function Checkbox({ name, value = "on", defaultChecked, required, children }: CheckboxProps): ReactNode {
  const { typed } = useForm();
  const checked = typed ? (typed[name]?.includes(value) ?? false) : defaultChecked;
  return (
    <label className="flex items-start gap-2 py-1 text-sm">
      <input
        type="checkbox"
        name={name}
        value={value}
        defaultChecked={checked}
        required={required}
        className="mt-0.5 size-4 shrink-0"
      />
      <span>{children}</span>
    </label>
  );
}

interface CheckboxesProps {
  name: string;
  label: string;
  options: readonly Option[];
  defaultValue?: readonly string[];
}

export function Checkboxes({ name, label, options, defaultValue = [] }: CheckboxesProps): ReactNode {
  return (
    <fieldset>
      <legend className="text-sm font-medium">{label}</legend>
      <div className="mt-1 flex flex-wrap gap-x-5">
        {options.map((option) => (
          <Checkbox
            key={option.value}
            name={name}
            value={option.value}
            defaultChecked={defaultValue.includes(option.value)}
          >
            {option.label}
          </Checkbox>
        ))}
      </div>
    </fieldset>
  );
}
