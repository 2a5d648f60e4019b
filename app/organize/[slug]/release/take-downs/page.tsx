import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { readFilters } from "@/lib/agenda/filters";
import { findTakeDowns, listTakeDowns, type TakeDown } from "@/lib/releases/take-down";
import { ReleaseHeader } from "../release-header";
import { TakeDownBadges, TakeDownForm } from "../take-down-form";

export const metadata = { title: "Take-downs" };

export default async function TakeDownsPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/release/take-downs">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { slug } = scope.event;
  const search = readFilters(await searchParams).q.trim();
  return (
    <>
      <ReleaseHeader event={scope.event} tab="/take-downs">
        Hide a session or its card at once, without a release. It stays hidden in every release until you put it back.
      </ReleaseHeader>
      <Panel title="Find a session">
        <form role="search" className="flex max-w-xl gap-2">
          <input
            type="search"
            name="q"
            defaultValue={search}
            aria-label="Title, speaker or number"
            placeholder="Title, speaker or number"
            className="control"
          />
          <button className="button">Find</button>
        </form>
        {search && (
          <Sessions slug={slug} sessions={await findTakeDowns(scope, { search })} none="No session matches." />
        )}
      </Panel>
      <Panel title="Taken down">
        <Sessions slug={slug} sessions={await listTakeDowns(scope)} none="Nothing is taken down." />
      </Panel>
    </>
  );
}

function Sessions({ slug, sessions, none }: { slug: string; sessions: TakeDown[]; none: string }): ReactNode {
  if (sessions.length === 0) return <p className="text-muted">{none}</p>;
  return (
    <ul className="divide-y divide-line">
      {sessions.map((session) => (
        <li key={session.id} className="space-y-2 py-3">
          <p>
            <span className="text-muted">{session.number}</span>{" "}
            <Link href={`/organize/${slug}/proposals/${session.id}`} dir="auto" className="font-medium hover:underline">
              <MarkedText text={session.title} />
            </Link>{" "}
            <TakeDownBadges session={session} />
          </p>
          <TakeDownForm slug={slug} session={session} />
        </li>
      ))}
    </ul>
  );
}
