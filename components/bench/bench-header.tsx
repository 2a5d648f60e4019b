import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";

const PARTS = { "": "One attack", "/corpus": "The corpus", "/connect": "Scanners" };

export function BenchHeader({ slug, current }: { slug: string; current: keyof typeof PARTS }): ReactNode {
  const tabs = Object.entries(PARTS).map(([path, label]) => ({
    href: `/test/${slug}${path}`,
    label,
    current: path === current,
  }));
  return (
    <>
      <PageHeader title="Test bench">
        Attack the agent and see what each layer does. Nothing here reads or changes a proposal.
      </PageHeader>
      <Tabs label="Test bench" tabs={tabs} />
    </>
  );
}
