import type { ReactNode } from "react";
import { z } from "zod";
import { requireOrganizer } from "@/app/_lib/session";
import { Link, withQuery } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { countApprovals } from "@/lib/approvals/list-approvals";
import { pageSchema } from "@/lib/platform/paging";
import { ACTIONS } from "@/lib/policy/card";
import { Bulk } from "./bulk";
import { Expired } from "./expired";
import { Queue } from "./queue";

export const metadata = { title: "Approvals" };

const TABS = { publish_card: "Cards", classify: "Level and topics", ask_speaker: "Questions", expired: "Expired" };

const querySchema = z.object({
  tab: z.enum([...ACTIONS, "expired"]).catch("publish_card"),
  view: z.literal("bulk").optional().catch(undefined),
  page: pageSchema,
});

export default async function ApprovalsPage({
  params,
  searchParams,
}: PageProps<"/organize/[slug]/approvals">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { tab, view, page } = querySchema.parse(await searchParams);
  const counts = await countApprovals(scope);
  const path = `/organize/${scope.event.slug}/approvals`;
  const otherView = (tab === "publish_card" || tab === "classify") && counts[tab] > 1 && (
    <Link href={withQuery(path, { tab, view: view ? undefined : "bulk" })} className="button">
      {view ? "One at a time" : "Many at a time"}
    </Link>
  );
  const tabs = (Object.keys(TABS) as (keyof typeof TABS)[]).map((key) => ({
    href: withQuery(path, { tab: key }),
    label: TABS[key],
    count: counts[key],
    current: key === tab,
  }));
  const shared = { scope, path, page };
  return (
    <>
      <PageHeader title="Approvals" actions={otherView}>
        Nothing from the agent reaches the public or a speaker until you approve exactly that.
      </PageHeader>
      <Tabs label="Kinds of request" tabs={tabs} />
      {tab === "expired" ? (
        <Expired {...shared} />
      ) : view ? (
        <Bulk {...shared} action={tab} />
      ) : (
        <Queue {...shared} action={tab} />
      )}
    </>
  );
}
