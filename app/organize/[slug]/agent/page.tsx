import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { PageHeader } from "@/components/ui/page-header";
import { runtime } from "@/lib/platform/runtime";
import { BudgetPanel } from "./budget-panel";
import { MandatesPanel } from "./mandates-panel";
import { RulesPanel } from "./rules-panel";

export const metadata = { title: "Agent" };

export default async function AgentPage({ params }: PageProps<"/organize/[slug]/agent">): Promise<ReactNode> {
  const scope = await requireOrganizer((await params).slug);
  const { model } = runtime().settings;
  return (
    <>
      <PageHeader title="Agent">
        {model
          ? `Cards are drafted by ${model.name}, which reads each title and abstract, and nothing else.`
          : "No model is set, so cards are made from the speakers' own sentences and no text leaves this server."}
      </PageHeader>
      <MandatesPanel scope={scope} />
      <BudgetPanel scope={scope} />
      <RulesPanel scope={scope} />
    </>
  );
}
