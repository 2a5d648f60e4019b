import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { ForgetDrafts } from "@/components/speakers/forget-drafts";
import { PageHeader } from "@/components/ui/page-header";

export const metadata = { title: "Your data is erased", robots: "noindex" };

export default function ErasedPage(): ReactNode {
  return (
    <Frame>
      <ForgetDrafts which="all" />
      <PageHeader title="Your data is erased">
        It is gone from this site and its agendas. Mail that was already sent, and any backups or exports that the
        organizers made earlier, are beyond its reach: ask the organizers about those.
      </PageHeader>
    </Frame>
  );
}
