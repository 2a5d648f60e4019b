import type { Command } from "commander";
import type { ApprovalView } from "@/lib/approvals/list-approvals";
import type { Scope } from "@/lib/auth/scope";
import { Refusal } from "@/lib/platform/refusal";
import { printJson, printLine, printProgress } from "./output";
import { withData } from "./with-data";

export function addApprovalCommands(program: Command): void {
  program
    .command("approvals")
    .description("what waits for a person")
    .command("list", { isDefault: true })
    .description("list the requests that wait, each with exactly what it would do")
    .option("--event <slug>", "only this event")
    .option("--json", "one JSON object a line")
    .action((options: { event?: string; json?: boolean }) =>
      withData(() => list(options.event, options.json === true)),
    );
  program
    .command("approve")
    .description("approve a request and carry it out")
    .argument("<id>")
    .action((id: string) => withData(() => decide(id, "approve")));
  program
    .command("reject")
    .description("decline a request")
    .argument("<id>")
    .action((id: string) => withData(() => decide(id, "decline")));
}

async function list(slug: string | undefined, json: boolean): Promise<void> {
  const { operatorScopes } = await import("@/lib/auth/scope");
  const { listApprovals } = await import("@/lib/approvals/list-approvals");
  let total = 0;
  for (const scope of await operatorScopes(slug)) {
    for (let page = 1, pages = 1; page <= pages; page += 1) {
      const found = await listApprovals(scope, { state: "waiting", page, size: 500 });
      pages = found.pages;
      total += found.rows.length;
      for (const view of found.rows) {
        const { id, proposed, proposal, waitReason, expiresAt } = view;
        if (json) printJson({ id, event: scope.event.slug, ...proposed, proposal, waitReason, expiresAt });
        else await describe(scope, view);
      }
    }
  }
  if (total === 0) printProgress("Nothing waits for approval.");
}

async function describe(scope: Scope, { id, proposed, proposal, card, waitReason }: ApprovalView): Promise<void> {
  const { ACTION_WORDS, payloadLines } = await import("@/lib/approvals/actions");
  printLine(`${id}  ${proposed?.action ?? "unreadable"}  ${scope.event.slug} #${proposal.number}  ${proposal.title}`);
  if (!proposed) return;
  const context = `${waitReason} Seen by: ${ACTION_WORDS[proposed.action].audience}. Writer: ${card.writer}, ${card.tokens} tokens.`;
  const warning = proposal.held ? ["The input gate holds this proposal's text."] : [];
  for (const line of [context, ...warning, ...payloadLines(proposed).map((text) => `> ${text}`)])
    printLine(`    ${line}`);
}

async function decide(id: string, decision: "approve" | "decline"): Promise<void> {
  const { operatorScopes } = await import("@/lib/auth/scope");
  const { findApprovalView } = await import("@/lib/approvals/list-approvals");
  const { approve, decline } = await import("@/lib/approvals/decide-approval");
  for (const scope of await operatorScopes()) {
    const view = await findApprovalView(scope, id);
    if (!view) continue;
    // A request's payload never changes, so its id names exactly what the list showed.
    await (decision === "approve" ? approve(scope, view) : decline(scope, id));
    return printLine(`${decision === "approve" ? "Approved" : "Rejected"} ${id}`);
  }
  throw new Refusal("missing", `There is no request ${id}. See \`stagedoor approvals list\`.`);
}
