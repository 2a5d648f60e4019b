"use client";

import type { ReactNode } from "react";
import { useForm } from "@/components/ui/form";
import { type Criterion, MARKS, type Marks } from "@/lib/reviews/criteria";
import { useReviewKeys } from "./use-review-keys";

export function MarkFields({ criteria, marks }: { criteria: Criterion[]; marks: Marks }): ReactNode {
  const { typed } = useForm();
  const [ref, active] = useReviewKeys();
  const weighted = criteria.some(({ weight }) => weight !== criteria[0]!.weight);
  return (
    <div ref={ref} className="space-y-4">
      {criteria.map(({ id, name, hint, weight }, index) => (
        <fieldset key={id} className="space-y-1.5">
          <legend className="flex w-full items-baseline gap-2 text-sm font-medium">
            <bdi>{name}</bdi>
            {weighted && <span className="text-xs font-normal text-muted">weight {weight}</span>}
            {index === active && (
              <kbd aria-hidden className="ms-auto text-muted noscript:hidden">
                1–{MARKS.length}
              </kbd>
            )}
          </legend>
          <div className="flex gap-1.5">
            {MARKS.map((mark) => (
              <label
                key={mark}
                className="button relative flex-1 px-0 has-checked:border-accent has-checked:bg-accent has-checked:text-on-accent has-checked:underline has-checked:underline-offset-4"
              >
                <input
                  type="radio"
                  name={`mark-${id}`}
                  value={mark}
                  required
                  defaultChecked={Number(typed?.[`mark-${id}`]?.[0] ?? marks[id]) === mark}
                  className="absolute inset-0 cursor-pointer appearance-none rounded-md"
                />
                {mark}
              </label>
            ))}
          </div>
          {hint && (
            <p dir="auto" className="text-xs text-muted">
              {hint}
            </p>
          )}
        </fieldset>
      ))}
    </div>
  );
}
