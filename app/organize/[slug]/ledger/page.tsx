import type { ReactNode } from "react";
import { z } from "zod";
import { requireOrganizer } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { optionsOf } from "@/components/ui/options";
import { PageHeader } from "@/components/ui/page-header";
import { Pagination } from "@/components/ui/pagination";
import { SubmitButton } from "@/components/ui/submit-button";
import { LEDGER_KINDS } from "@/lib/ledger/entry";
import { type EntryView, listEntries } from "@/lib/ledger/list-entries";
import { formatInstant } from "@/lib/platform/format";
import { pageSchema } from "@/lib/platform/paging";
import { verify } from "./actions";

export const metadata = { title: "Ledger" };

const KINDS = Object.entries(LEDGER_KINDS).map(([id, name]) => ({ id, name }));

const querySchema = z.object({
  kind: z.enum(Object.keys(LEDGER_KINDS)).optional().catch(undefined),
  proposal: z.uuid().optional().catch(undefined),
  page: pageSchema,
});

export default async function LedgerPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/ledger">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireOrganizer(slug);
  const query = querySchema.parse(await searchParams);
  const { rows, page, pages } = await listEntries(scope, { ...query, proposalId: query.proposal });
  return (
    <>
      <PageHeader title={query.proposal ? "History of a proposal" : "Ledger"}>
        Every verdict, model call, decision and approval, each chained to the one before it.
      </PageHeader>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <form className="flex items-end gap-2">
          {query.proposal && <input type="hidden" name="proposal" value={query.proposal} />}
          <Field name="kind" label="Kind" options={optionsOf(KINDS, "Everything")} defaultValue={query.kind} />
          <button className="button">Show</button>
        </form>
        <Form action={verify.bind(null, slug)} className="space-y-2">
          <SubmitButton tone="plain">Verify the chain</SubmitButton>
        </Form>
      </div>
      {rows.length === 0 ? (
        <EmptyState title="No entry matches." />
      ) : (
        <div className="divide-y divide-line rounded-xl border border-line bg-surface">
          {rows.map((entry) => (
            <Entry key={entry.sequence} entry={entry} event={scope.event} />
          ))}
        </div>
      )}
      <Pagination path={`/organize/${slug}/ledger`} query={query} page={page} pages={pages} />
    </>
  );
}

function Entry({ entry, event }: { entry: EntryView; event: { slug: string; timeZone: string } }): ReactNode {
  const { proposal, facts } = entry;
  const gist = ["action", "verdict", "status", "writer", "to", "reason"]
    .flatMap((name) => facts[name] ?? [])
    .join(", ")
    .replaceAll("_", " ");
  return (
    <details className="px-4 py-2.5 text-sm">
      <summary className="flex flex-wrap items-baseline gap-x-3">
        <span className="w-10 text-muted tabular-nums">{entry.sequence}</span>
        <span className="flex-1 basis-48">
          <span className="font-medium">{LEDGER_KINDS[entry.kind]}</span>
          <span className="text-muted">{[proposal && ` · proposal ${proposal.number}`, gist && ` · ${gist}`]}</span>
        </span>
        <span className="text-muted max-sm:ps-13">
          <bdi>{entry.actor}</bdi> · {formatInstant(entry.at, event.timeZone)}
        </span>
      </summary>
      <div className="space-y-2 py-3">
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 font-mono text-xs">
          {Object.entries({ ...facts, hash: entry.hash }).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd className="break-all">{String(value)}</dd>
            </div>
          ))}
        </dl>
        {entry.record && (
          <pre className="rounded-lg bg-sunken p-3 text-xs wrap-anywhere whitespace-pre-wrap">
            <MarkedText text={entry.record} />
          </pre>
        )}
        {entry.erased && <p className="text-muted">Its text has been erased.</p>}
        {proposal && (
          <Link href={`/organize/${event.slug}/proposals/${proposal.id}`} className="link">
            Open proposal {proposal.number}
          </Link>
        )}
      </div>
    </details>
  );
}
