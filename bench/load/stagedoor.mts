import { startApp } from "@/e2e/support/app";
import { hiddenFields } from "@/e2e/support/form-client";
import { openRuntime } from "@/lib/platform/open-runtime";
import { db, runtime } from "@/lib/platform/runtime";
import { readSettings } from "@/lib/platform/settings";
import type { Defer } from "./clean-up";
import { formOf, redirected } from "./client";
import { startMailSink } from "./mail-sink.mjs";
import type { Submission } from "./talks";

/** The production build on an empty installation, with its database open in this process too. */
export async function startStagedoor(defer: Defer, env = {}) {
  const mail = await startMailSink();
  defer(mail.close);
  const app = await startApp({
    SMTP_URL: `smtp://127.0.0.1:${mail.port}`,
    STAGEDOOR_TRUSTED_PROXIES: "127.0.0.1",
    ...env,
  });
  defer(app.remove);
  const opened = await openRuntime(readSettings(app.env));
  defer(() => opened.db.$disconnect());
  return { app, mail };
}

/** Returns a function that posts the proposal form as a browser without JavaScript does, and gives the receipt's address. */
export async function proposalForm(app, event): Promise<(submission: Submission) => Promise<string>> {
  const address = `${app.url}/${event.slug}/submit`;
  const { id: trackId } = await db().track.findFirstOrThrow({ where: { eventId: event.id } });
  const fixed = { ...(await hiddenFields(address)), trackId };
  return ({ key, title, abstract, name, email, biography, client }) => {
    const speaker = { "speakers.0.name": name, "speakers.0.email": email, "speakers.0.biography": biography };
    const form = formOf({ ...fixed, key, title, abstract, ...speaker });
    return redirected(address, /done=received/, { form, headers: { "x-forwarded-for": client } });
  };
}

/** PostgreSQL gathers its planner's statistics by itself, but not within the seconds that loading takes. */
export async function analyze(): Promise<void> {
  if (runtime().settings.postgresUrl) await db().$executeRaw`ANALYZE`;
}

/** Whether every card has been drafted and every mail delivered or given up. */
export async function isIdle(): Promise<boolean> {
  const jobs = await db().job.count({ where: { dueAt: { not: null } } });
  return jobs + (await db().mail.count({ where: { state: "queued" } })) === 0;
}
