import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";

const TABS = { "": "Review", "/preview": "Preview", "/history": "Releases", "/take-downs": "Take-downs" };

interface ReleaseHeaderProps {
  event: { slug: string; liveReleaseId: string | null };
  tab: keyof typeof TABS;
  children: ReactNode;
}

export function ReleaseHeader({ event: { slug, liveReleaseId }, tab, children }: ReleaseHeaderProps): ReactNode {
  const agenda = liveReleaseId && (
    <a href={`/${slug}/agenda`} className="button">
      Public agenda
    </a>
  );
  return (
    <>
      <PageHeader title="Release" actions={agenda}>
        {children}
      </PageHeader>
      <Tabs
        label="Release"
        tabs={Object.entries(TABS).map(([path, label]) => ({
          href: `/organize/${slug}/release${path}`,
          label,
          current: path === tab,
        }))}
      />
    </>
  );
}
