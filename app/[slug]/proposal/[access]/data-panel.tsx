import type { ReactNode } from "react";
import { EraseForm } from "@/components/speakers/erase-form";
import { Disclosure } from "@/components/ui/disclosure";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { db } from "@/lib/platform/runtime";
import { proposalPath } from "@/lib/proposals/private-links";
import { erasableByLink } from "@/lib/speakers/erasure/erase";
import { eraseOwn } from "./actions";
import type { PanelProps } from "./panel-props";

export async function DataPanel({ scope, access }: PanelProps): Promise<ReactNode> {
  const { slug } = scope.event;
  return (
    <Panel title="Your data">
      <a href={`${proposalPath(slug, access)}/data`} download className="button">
        Download it
      </a>
      {(await erasableByLink(db(), scope)) ? (
        <Disclosure label="Erase it">
          <EraseForm action={eraseOwn.bind(null, slug, access)} button="Erase my data">
            This proposal is deleted at once, from the public agenda too. If it has other speakers, it stays with them
            and you are taken out of it.
          </EraseForm>
        </Disclosure>
      ) : (
        <p className="text-sm text-muted">
          You can erase it from{" "}
          <Link href="/account" className="link">
            your account
          </Link>
          , or ask the organizers to.
        </p>
      )}
    </Panel>
  );
}
