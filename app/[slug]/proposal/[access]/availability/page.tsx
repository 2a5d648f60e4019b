import type { ReactNode } from "react";
import { requireSpeaker } from "@/app/_lib/session";
import { AvailabilityForm } from "@/components/schedule/availability-form";
import { Main } from "@/components/shell/frame";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { proposalPath } from "@/lib/proposals/private-links";
import { listOwnAvailability } from "@/lib/speakers/own-availability";
import { saveOwnAvailability } from "./actions";

export const metadata = { title: "Your availability", robots: "noindex" };

export default async function OwnAvailabilityPage({
  params,
}: PageProps<"/[slug]/proposal/[access]/availability">): Promise<ReactNode> {
  const { slug, access } = await params;
  const scope = await requireSpeaker(slug, access);
  const people = await listOwnAvailability(scope);
  return (
    <Main>
      <PageHeader title="Your availability">Only the organizers see this. They use it to plan the schedule.</PageHeader>
      {people.length === 0 && <EmptyState title="This opens once your talk is accepted" />}
      <div className="space-y-6 wrap-anywhere">
        {people.map((person) => (
          <AvailabilityForm
            key={person.id}
            person={person}
            event={scope.event}
            action={saveOwnAvailability.bind(null, slug, access)}
          />
        ))}
      </div>
      <Link className="link" href={proposalPath(slug, access)}>
        Back to your proposal
      </Link>
    </Main>
  );
}
