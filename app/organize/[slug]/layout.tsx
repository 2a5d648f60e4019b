import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { Workspace } from "@/components/shell/workspace";

// This check only frames the page. Each page and action makes its own.
export default async function OrganizerLayout({
  params,
  children,
}: LayoutProps<"/organize/[slug]">): Promise<ReactNode> {
  const { event, role } = await requireOrganizer((await params).slug);
  return (
    <Workspace event={event} role={role}>
      {children}
    </Workspace>
  );
}
