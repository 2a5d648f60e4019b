import type { ReactNode } from "react";
import { requireRole } from "@/app/_lib/session";
import { Workspace } from "@/components/shell/workspace";

export default async function TesterLayout({ params, children }: LayoutProps<"/test/[slug]">): Promise<ReactNode> {
  const { event, role } = await requireRole((await params).slug, "organizer", "tester");
  return (
    <Workspace event={event} role={role}>
      {children}
    </Workspace>
  );
}
