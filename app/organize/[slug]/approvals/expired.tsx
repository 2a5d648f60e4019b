import type { ReactNode } from "react";
import { RequestHeading } from "@/components/approvals/request";
import { EmptyState } from "@/components/ui/empty-state";
import { Form } from "@/components/ui/form";
import { Pagination } from "@/components/ui/pagination";
import { SubmitButton } from "@/components/ui/submit-button";
import { listApprovals } from "@/lib/approvals/list-approvals";
import { APPROVAL_DAYS } from "@/lib/approvals/propose-actions";
import { counted } from "@/lib/platform/format";
import { renewAll } from "./actions";
import type { ListProps } from "./queue";

export async function Expired({ scope, path, page: wanted }: Omit<ListProps, "action">): Promise<ReactNode> {
  const { rows, total, page, pages } = await listApprovals(scope, { state: "expired", page: wanted });
  const rule = `A request that nobody decides within ${APPROVAL_DAYS} days counts as declined.`;
  return (
    <Form action={renewAll.bind(null, scope.event.slug)}>
      {total === 0 ? (
        <EmptyState title="Nothing has expired.">{rule}</EmptyState>
      ) : (
        <div className="panel space-y-4">
          <p className="text-sm text-muted">{rule} Renewing puts it back in the queue.</p>
          <SubmitButton>Renew {counted(total, "request")}</SubmitButton>
          {rows.map((request) => (
            <RequestHeading key={request.id} request={request} event={scope.event} />
          ))}
        </div>
      )}
      <Pagination path={path} query={{ tab: "expired" }} page={page} pages={pages} />
    </Form>
  );
}
