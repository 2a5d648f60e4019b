import type { ReactNode } from "react";
import { requireRole } from "@/app/_lib/session";
import { Workspace } from "@/components/shell/workspace";

// This check only frames the page. Each page and action makes its own.
export default async function ReviewLayout({ params, children }: LayoutProps<"/review/[slug]">): Promise<ReactNode> {
  const { event, role } = await requireRole((await params).slug, "organizer", "reviewer");
  return (
    <Workspace event={event} role={role}>
      {children}
    </Workspace>
  );
}
