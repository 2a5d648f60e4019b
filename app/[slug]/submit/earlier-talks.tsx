import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Link, withQuery } from "@/components/ui/link";
import type { User } from "@/lib/auth/scope";
import type { PublicEvent } from "@/lib/events/read-event";
import { listEarlierTalks } from "@/lib/speakers/earlier-talks";

export async function EarlierTalks({
  user,
  event,
  late,
}: {
  user: User;
  event: PublicEvent;
  late: string;
}): Promise<ReactNode> {
  const talks = await listEarlierTalks(user, event.id);
  if (talks.length === 0) return null;
  return (
    <Disclosure label="Start from an earlier talk">
      <ul className="space-y-3 text-sm">
        {talks.map(({ id, title, eventName }) => (
          <li key={id}>
            <Link href={withQuery(`/${event.slug}/submit`, { from: id, late })} className="link">
              <bdi>{title}</bdi>
            </Link>{" "}
            <bdi className="text-muted">{eventName}</bdi>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
