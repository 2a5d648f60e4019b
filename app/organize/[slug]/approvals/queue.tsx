import type { ReactNode } from "react";
import { RequestDecision, RequestFacts, RequestHeading, RequestPayload } from "@/components/approvals/request";
import { EmptyState } from "@/components/ui/empty-state";
import { Link, withQuery } from "@/components/ui/link";
import { ShortcutLink } from "@/components/ui/shortcut-link";
import { listApprovals } from "@/lib/approvals/list-approvals";
import type { Scope } from "@/lib/auth/scope";
import type { ActionName } from "@/lib/policy/card";
import { decideRequest } from "./actions";

export interface ListProps {
  scope: Scope;
  path: string;
  page: number;
  action: ActionName;
}

export function NothingWaits({ scope, action }: Pick<ListProps, "scope" | "action">): ReactNode {
  return (
    <EmptyState title="Nothing waits here.">
      {action === "publish_card" ? (
        <>
          A card comes here once its talk is accepted. Approved cards go public with the next{" "}
          <Link href={`/organize/${scope.event.slug}/release`} className="link">
            release
          </Link>
          .
        </>
      ) : (
        "The model's proposals come here when no mandate covers them."
      )}
    </EmptyState>
  );
}

/** One request at a time. Deciding it brings the next into its place. */
export async function Queue({ scope, path, page: wanted, action }: ListProps): Promise<ReactNode> {
  const { event } = scope;
  const { rows, page, total } = await listApprovals(scope, { state: "waiting", action, page: wanted, size: 1 });
  const [request] = rows;
  if (!request) return <NothingWaits scope={scope} action={action} />;
  return (
    <article className="panel space-y-4">
      <RequestHeading request={request} event={event} />
      <RequestPayload request={request} />
      <RequestFacts request={request} event={event} />
      <div className="border-t border-line pt-4">
        <RequestDecision request={request} action={decideRequest.bind(null, event.slug)} shortcuts>
          {action === "publish_card" && (
            <ShortcutLink shortcut="e" href={`/organize/${event.slug}/proposals/${request.proposal.id}?edit=card#card`}>
              Edit
            </ShortcutLink>
          )}
          {total > 1 && (
            <ShortcutLink shortcut="s" href={withQuery(path, { tab: action, page: (page % total) + 1 })}>
              Skip
            </ShortcutLink>
          )}
          <p className="ms-auto self-center text-sm text-muted" aria-live="polite">
            {page} of {total}
          </p>
        </RequestDecision>
      </div>
    </article>
  );
}
