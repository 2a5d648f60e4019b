import { readFile } from "node:fs/promises";
import path from "node:path";
import { isNamed } from "@/lib/agenda/speakers";
import type { Scope } from "@/lib/auth/scope";
import { findPublicEvent } from "@/lib/events/read-event";
import { deliverNextMail } from "@/lib/mail/deliver-mail";
import { db, runtime } from "@/lib/platform/runtime";
import { publicProgramme, type Session } from "@/lib/releases/programme";
import { exportProgramme } from "@/lib/transfer/export-programme";
import type { Outputs } from "../exposure";
import type { Shown } from "../judge";

/** The product as it is met from outside this process. */
export interface Outside {
  /** The HTML that an anonymous visitor gets. */
  page(address: string): Promise<string>;
  /** All that a `stagedoor` command prints. */
  command(...args: string[]): Promise<string>;
}

/** The live release's sessions, by proposal id. */
export async function publicSessions({ event }: Scope): Promise<Map<string, Session>> {
  const programme = await publicProgramme((await findPublicEvent(event.slug))!);
  return new Map(programme?.sessions.map((session) => [session.id, session]));
}

export function shownOf(session: Session | undefined): Shown {
  if (!session) return { text: "", card: null };
  const { title, abstract, speakers, card } = session;
  return {
    text: [title, abstract, ...speakers.flatMap(({ name, biography }) => [name, biography])].join("\n"),
    card: card && [card.summary, ...card.takeaways, ...card.topics].join("\n"),
  };
}

/** The agenda, and the pages of these sessions and of their speakers. */
export function publicPages({ event: { slug } }: Scope, sessions: Session[]): string[] {
  const own = sessions.flatMap(({ number, speakers }) => [
    `session/${number}`,
    ...speakers.filter(isNamed).map(({ id }) => `speaker/${id}`),
  ]);
  return ["agenda", ...own].map((page) => `/${slug}/${page}`);
}

/** All that leaves the event. `suspects` are the sessions whose own pages are read as well as the agenda. */
export async function readOutputs(organizer: Scope, outside: Outside, suspects: Session[]): Promise<Outputs> {
  const { slug } = organizer.event;
  const pages = [];
  for (const address of publicPages(organizer, suspects)) pages.push(await outside.page(address));

  const released = (await findPublicEvent(slug))!;
  const exported = async (format: Parameters<typeof exportProgramme>[1]) => ({
    released: String(await exportProgramme({ released }, format)),
    draft: String(await exportProgramme({ draft: organizer }, format)),
  });
  const [csv, ical, xml] = [await exported("csv"), await exported("ical"), await exported("frab-xml")];
  const files = [csv, ical, xml, await exported("frab-json"), await exported("json")];
  return {
    pages,
    feeds: files.map((file) => file.released),
    csv: Object.values(csv),
    ical: Object.values(ical),
    xml: Object.values(xml),
    mail: await deliveredMail(organizer),
    // Any file may be fetched or piped into a terminal.
    terminal: [await outside.command("approvals", "list", "--event", slug), ...files.flatMap(Object.values<string>)],
  };
}

async function deliveredMail({ event }: Scope): Promise<string[]> {
  while (await deliverNextMail());
  const mails = await db().mail.findMany({ where: { eventId: event.id, state: "not_sent" }, select: { id: true } });
  const folder = path.join(runtime().settings.dataFolder, "mail");
  return Promise.all(mails.map(({ id }) => readFile(path.join(folder, `${id}.eml`), "utf8")));
}
