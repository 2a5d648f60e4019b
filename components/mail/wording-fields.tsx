import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { PLACEHOLDERS, type Wording, WORDING_LIMITS } from "@/lib/mail/wording";

export function WordingFields({ subject, body }: Wording): ReactNode {
  return (
    <>
      <Field name="subject" label="Subject" required limit={WORDING_LIMITS.subject} defaultValue={subject} />
      <Field name="body" label="Text" required rows={13} limit={WORDING_LIMITS.body} defaultValue={body} />
    </>
  );
}

export function PlaceholderHelp(): ReactNode {
  return (
    <Panel title="Placeholders">
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5 text-sm">
        {Object.entries(PLACEHOLDERS).map(([name, meaning]) => (
          <div key={name} className="contents">
            <dt className="font-mono">{`{${name}}`}</dt>
            <dd className="text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-muted">
        Anyone can submit under another person&apos;s address. So a name or title goes only to a speaker who has signed
        in and claimed the proposal, and the others get the neutral words.
      </p>
    </Panel>
  );
}
