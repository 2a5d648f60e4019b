import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { createTransport } from "nodemailer";
import type { Settings } from "./settings";

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

export interface OutgoingMail {
  id: string;
  to: string;
  subject: string;
  text: string;
}

export function smtpTransport(url: string): ReturnType<typeof createTransport> {
  return createTransport({ url, ...TIMEOUTS });
}

/** Sends plain text through the SMTP server or, if none is set, writes it to a file that only its owner can read. */
export async function handOver(settings: Settings, { id, to, subject, text }: OutgoingMail): Promise<void> {
  const message = {
    from: settings.mailFrom,
    to: { name: "", address: to },
    subject,
    text,
    // The same on a second try, so that an inbox can drop the copy that a crash may cause.
    messageId: `<${id}@${new URL(settings.url).hostname}>`,
  };
  if (settings.smtpUrl) return void (await smtpTransport(settings.smtpUrl).sendMail(message));
  const composed = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
  const folder = path.join(settings.dataFolder, "mail");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(path.join(folder, `${id}.eml`), composed.message, { mode: 0o600 });
}
