import type { ReactNode } from "react";
import type { Recipients } from "@/lib/mail/compose";
import { counted } from "@/lib/platform/format";

export function RecipientList({ people, unreachable }: Recipients): ReactNode {
  // One run of text, since a few thousand elements would take longer to render than the rest of the page.
  const lines = people.map(({ email, numbers }) => `${email}  (${numbers.map((number) => `#${number}`).join(", ")})`);
  return (
    <div className="space-y-2 text-sm">
      <p aria-live="polite">
        <span className="font-medium">{counted(people.length, "recipient")}.</span>{" "}
        {unreachable > 0 && (
          <span className="text-warn">No address is known for {counted(unreachable, "other matching proposal")}.</span>
        )}
      </p>
      {people.length > 0 && (
        <p
          role="region"
          aria-label="Addresses and their proposals"
          tabIndex={0}
          className="max-h-44 overflow-y-auto rounded-lg bg-page p-3 leading-6 whitespace-pre-wrap wrap-anywhere"
        >
          {lines.join("\n")}
        </p>
      )}
    </div>
  );
}
