import type { Scope } from "@/lib/auth/scope";
import type { Mail } from "@/lib/platform/database/types";
import { type Page, readPage } from "@/lib/platform/paging";
import { db } from "@/lib/platform/runtime";

export interface MailView extends Pick<Mail, "id" | "recipient" | "subject" | "state" | "problem" | "createdAt"> {
  /** Null if it holds a link that grants access. */
  body: string | null;
}

export async function listMail(scope: Scope, page: number): Promise<Page<MailView>> {
  const where = { eventId: scope.event.id };
  return readPage(await db().mail.count({ where }), page, async (range) => {
    const mails = await db().mail.findMany({ where, ...range, orderBy: { createdAt: "desc" } });
    return mails.map(({ id, recipient, subject, state, problem, createdAt, sealed, body }) => ({
      ...{ id, recipient, subject, state, problem, createdAt },
      body: sealed ? null : body,
    }));
  });
}
