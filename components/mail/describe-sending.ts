import type { Sending } from "@/lib/mail/send-mail";
import { counted } from "@/lib/platform/format";

export function describeSending(
  { queued, announced, rewritten, withdrawn, capped, lost }: Sending,
  hasServer: boolean,
): string {
  const sentences: [number, string][] = [
    [queued, `${counted(queued, "mail")} ${hasServer ? "on the way" : "saved in the data folder"}.`],
    [announced, `${counted(announced, "decision")} announced.`],
    [
      rewritten,
      `Held back the mail of ${counted(rewritten, "decision")}, since a title, name or address had changed. Look at the new text and send it.`,
    ],
    [withdrawn, `Withdrew ${counted(withdrawn, "mail")} that no longer applied.`],
    [capped, `${counted(capped, "mail")} went over the daily limit. Send again tomorrow, under Failed.`],
    [
      lost,
      `Skipped ${counted(lost, "mail")} whose private link is no longer stored. Make a new link on the proposal's page.`,
    ],
  ];
  return sentences.flatMap(([count, text]) => (count > 0 ? text : [])).join(" ") || "There was nothing to send.";
}
