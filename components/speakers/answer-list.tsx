import type { ReactNode } from "react";

export interface ListedAnswer {
  id: string;
  label: string;
  value: ReactNode;
  /** Goes under the answer. */
  note?: ReactNode;
}

/** Answers as text. A link is not clickable: nobody has checked where it leads. */
export function AnswerList({ answers }: { answers: readonly ListedAnswer[] }): ReactNode {
  if (answers.length === 0) return null;
  return (
    <dl className="space-y-3 text-sm">
      {answers.map(({ id, label, value, note }) => (
        <div key={id}>
          <dt className="font-medium">
            <bdi>{label}</bdi>
          </dt>
          <dd>
            <p dir="auto" className="whitespace-pre-wrap text-muted">
              {value}
            </p>
            {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
