import type { ReactNode } from "react";
import { Main } from "@/components/shell/frame";
import { EmptyState } from "@/components/ui/empty-state";

export default function SessionNotFound(): ReactNode {
  return (
    <Main>
      <h1>No such session</h1>
      <EmptyState title="This session is not on the agenda.">
        It may have been cancelled.{" "}
        <a href="../agenda" className="link">
          See what is on
        </a>
        .
      </EmptyState>
    </Main>
  );
}
