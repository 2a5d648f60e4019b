import type { ReactNode } from "react";
import type { Wording } from "@/lib/mail/wording";

export function WordingPreview({ title, subject, body }: Wording & { title: string }): ReactNode {
  return (
    <figure className="min-w-0 space-y-2 text-sm">
      <figcaption className="text-muted">{title}</figcaption>
      <div className="space-y-3 rounded-lg bg-page p-3 wrap-anywhere">
        <p dir="auto" className="font-medium">
          {subject}
        </p>
        <p dir="auto" className="whitespace-pre-wrap">
          {body.trimEnd()}
        </p>
      </div>
    </figure>
  );
}
