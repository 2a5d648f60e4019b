import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";

export default function NotFound(): ReactNode {
  return (
    <Frame>
      <h1>Nothing here</h1>
      <EmptyState title="This page does not exist, or is not yours to see.">
        A private link stops working when it is replaced or its proposal is claimed.{" "}
        <Link className="link" href="/sign-in">
          Sign in
        </Link>{" "}
        to find your proposals and events.
      </EmptyState>
    </Frame>
  );
}
