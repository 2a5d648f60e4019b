import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { runtime } from "@/lib/platform/runtime";
import { type Programme, publicProgramme, type Session } from "@/lib/releases/programme";
import { requireEvent } from "./session";

export async function requireProgramme(slug: string): Promise<Programme> {
  return (await publicProgramme(await requireEvent(slug))) ?? notFound();
}

/** Each session has exactly one address: `007` is not `7`. */
export function requireSession({ sessions }: Programme, number: string): Session {
  return sessions.find((session) => String(session.number) === number) ?? notFound();
}

/** What search engines and chat apps show of a page. They cannot say who wrote a text, so pass none of the model's. */
export function shareMetadata(
  event: { slug: string; name: string },
  { path, title, description }: { path: string; title: string; description: string },
): Metadata {
  const url = `${runtime().settings.url}/${event.slug}/${path}`;
  return {
    title,
    description,
    alternates: { canonical: url },
    openGraph: { title, description, url, siteName: event.name, type: "website" },
    twitter: { card: "summary" },
  };
}
