import type { ReactNode } from "react";
import { RequestHeading, RequestPayload } from "@/components/approvals/request";
import { ApproveTicked } from "@/components/approvals/approve-ticked";
import { Checkbox } from "@/components/ui/checkboxes";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Pagination } from "@/components/ui/pagination";
import { listApprovals } from "@/lib/approvals/list-approvals";
import { approveShown } from "./actions";
import { type ListProps, NothingWaits } from "./queue";

/** A page of requests, each shown in full. Only what is on the page can be approved from it. */
export async function Bulk({ scope, path, page: wanted, action }: ListProps): Promise<ReactNode> {
  const { rows, page, pages } = await listApprovals(scope, { state: "waiting", action, page: wanted });
  return (
    <Form action={approveShown.bind(null, scope.event.slug)}>
      {rows.length === 0 ? (
        <NothingWaits scope={scope} action={action} />
      ) : (
        <ApproveTicked key={rows.map(({ id }) => id).join()} eligible={rows.filter(({ bulk }) => bulk).length}>
          {rows.map((request) => (
            <article key={request.id} className="panel space-y-4">
              <RequestHeading request={request} event={scope.event} />
              {request.bulk ? (
                <>
                  <RequestPayload request={request} />
                  <input type="hidden" name={`fingerprint.${request.id}`} value={request.fingerprint} />
                  <Checkbox name="id" value={request.id} defaultChecked>
                    Include proposal {request.proposal.number}
                  </Checkbox>
                </>
              ) : (
                <Notice tone="warn">The gate held this proposal, or it has a conflict. Decide it on its own.</Notice>
              )}
            </article>
          ))}
        </ApproveTicked>
      )}
      <Pagination path={path} query={{ tab: action, view: "bulk" }} page={page} pages={pages} />
    </Form>
  );
}
