import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";

const PAGES = {
  Progress: "",
  Ranking: "/ranking",
  Redaction: "/redaction",
  Duplicates: "/duplicates",
  "Set-up": "/set-up",
};

interface Props {
  slug: string;
  current: keyof typeof PAGES;
  actions?: ReactNode;
  children: ReactNode;
}

export function ReviewsHeading({ slug, current, actions, children }: Props): ReactNode {
  const tabs = Object.entries(PAGES).map(([label, path]) => ({
    label,
    href: `/organize/${slug}/reviews${path}`,
    current: label === current,
  }));
  return (
    <>
      <PageHeader title="Reviews" actions={actions} />
      <Tabs label="Reviews" tabs={tabs} />
      <p className="max-w-3xl text-sm text-muted">{children}</p>
    </>
  );
}
