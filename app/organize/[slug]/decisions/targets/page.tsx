import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { partName } from "@/components/decisions/part-name";
import { TargetTable } from "@/components/decisions/target-table";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { capitalised } from "@/components/ui/options";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { DIMENSIONS, MEASURES, readBalance, targetField } from "@/lib/decisions/balance";
import { setTargets } from "../actions";

export const metadata = { title: "Targets" };

export default async function TargetsPage({
  params,
}: PageProps<"/organize/[slug]/decisions/targets">): Promise<ReactNode> {
  const { slug } = await params;
  const balance = await readBalance(await requireOrganizer(slug));
  const parts = { ...balance, all: [balance.all] };
  return (
    <>
      <PageHeader
        title="Targets"
        actions={
          <Link href={`/organize/${slug}/decisions`} className="button">
            Back to decisions
          </Link>
        }
      >
        How much you mean to accept. A target is a guide and stops no decision. Leave a field empty to set none.
      </PageHeader>
      <Form action={setTargets.bind(null, slug)}>
        {(["all", ...DIMENSIONS] as const).map(
          (dimension) =>
            parts[dimension].length > 0 && (
              <div key={dimension} id={dimension}>
                <TargetTable
                  heading={dimension === "all" ? "In all" : capitalised(dimension)}
                  rows={parts[dimension].map((part) => ({
                    name: partName(dimension, part),
                    proposed: part.proposed,
                    cells: MEASURES.map((measure) => ({
                      ...{ field: targetField(measure, part), measure },
                      ...{ accepted: part.accepted[measure], target: part.target[measure] },
                    })),
                  }))}
                />
              </div>
            ),
        )}
        <div className="sticky bottom-0 bg-page py-3">
          <SubmitButton>Save targets</SubmitButton>
        </div>
      </Form>
    </>
  );
}
