import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { capitalised } from "@/components/ui/options";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { Table } from "@/components/ui/table";
import type { Scope } from "@/lib/auth/scope";
import { spentToday } from "@/lib/cards/budget";
import { formatNumber } from "@/lib/platform/format";
import { saveBudget } from "./actions";

export async function BudgetPanel({ scope: { event } }: { scope: Scope }): Promise<ReactNode> {
  return (
    <Panel title="Model budget">
      <p className="max-w-3xl text-sm text-muted">
        Past a cap, cards are made from the speakers&apos; own sentences. Counts start again at midnight UTC. Submitters
        who have not verified their address share a quarter of the event&apos;s budget.
      </p>
      <Table label="Model use today">
        <thead>
          <tr>
            <th>Budget for</th>
            <th>Calls today</th>
            <th>Tokens today</th>
          </tr>
        </thead>
        <tbody className="tabular-nums">
          {(await spentToday(event)).map((budget) => (
            <tr key={budget.name}>
              <td>{capitalised(budget.label)}</td>
              <td>{`${formatNumber(budget.usedCalls)} of ${formatNumber(budget.calls)}`}</td>
              <td>{`${formatNumber(budget.usedTokens)} of ${formatNumber(budget.tokens)}`}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Form action={saveBudget.bind(null, event.slug)} className="flex flex-wrap items-end gap-3">
        <Field
          name="dailyCalls"
          label="Calls a day"
          type="number"
          min={0}
          required
          defaultValue={event.dailyCalls}
          className="w-36"
        />
        <Field
          name="dailyTokens"
          label="Tokens a day"
          type="number"
          min={0}
          required
          defaultValue={event.dailyTokens}
          className="w-36"
        />
        <SubmitButton tone="plain">Save the budget</SubmitButton>
      </Form>
    </Panel>
  );
}
