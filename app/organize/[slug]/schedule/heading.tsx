import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";

const PAGES = { "": "Editor", "/rooms": "Rooms", "/availability": "Availability" };

export function ScheduleHeading({ slug, page }: { slug: string; page: keyof typeof PAGES }): ReactNode {
  const tabs = Object.entries(PAGES).map(([path, label]) => ({
    href: `/organize/${slug}/schedule${path}`,
    label,
    current: path === page,
  }));
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-1">
      <h1>Schedule</h1>
      <Tabs label="Schedule" tabs={tabs} />
    </div>
  );
}
