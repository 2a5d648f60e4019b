import type { ReactNode } from "react";
import { plainText } from "@/lib/text/plain-text";

/** A speaker's Markdown as plain paragraphs. Its addresses can be read, and are never links. */
export function Prose({ text, language }: { text: string; language?: string }): ReactNode {
  return (
    <div lang={language || undefined} className="space-y-3 leading-relaxed whitespace-pre-line empty:hidden">
      {plainText(text, { keepAddresses: true })
        .split(/\n{2,}/)
        .filter(Boolean)
        .map((paragraph, index) => (
          <p key={index} dir="auto">
            {paragraph}
          </p>
        ))}
    </div>
  );
}
