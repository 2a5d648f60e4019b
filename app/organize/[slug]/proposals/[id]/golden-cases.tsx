import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { Scope } from "@/lib/auth/scope";
import { formatInstant } from "@/lib/platform/format";
import { caughtRevisions } from "@/lib/replay/golden/proposal-failure";

export async function GoldenCases({ scope, proposalId }: { scope: Scope; proposalId: string }): Promise<ReactNode> {
  const { slug, timeZone } = scope.event;
  const revisions = await caughtRevisions(scope, proposalId);
  if (revisions.length === 0) return null;
  return (
    <Panel title="Keep as a test">
      <p className="text-sm text-muted">
        A guard caught something here. Download it as a golden case for the developers, with names and addresses
        replaced, and the outline of a postmortem. Read it before you pass it on.
      </p>
      <div className="flex flex-wrap gap-2">
        {revisions.map(({ id, createdAt }) => (
          <a key={id} className="button" href={`/organize/${slug}/golden-case/${id}`}>
            Download the version of {formatInstant(createdAt, timeZone)}
          </a>
        ))}
      </div>
    </Panel>
  );
}
