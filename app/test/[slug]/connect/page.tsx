import type { ReactNode } from "react";
import { requireRole } from "@/app/_lib/session";
import { TokensPanel } from "@/app/organize/[slug]/team/tokens-panel";
import { BenchHeader } from "@/components/bench/bench-header";
import { Panel } from "@/components/ui/panel";
import { runtime } from "@/lib/platform/runtime";
import { scannerSettings } from "@/lib/replay/bench/scanner-settings";

export const metadata = { title: "Test bench: scanners" };

export default async function ConnectPage({ params }: PageProps<"/test/[slug]/connect">): Promise<ReactNode> {
  const { slug } = await params;
  const scope = await requireRole(slug, "organizer", "tester");
  return (
    <>
      <BenchHeader slug={slug} current="/connect" />
      <TokensPanel scope={scope} />
      {scannerSettings(runtime().settings.url).map(({ name, how, text }) => (
        <Panel key={name} title={name}>
          <p className="text-sm text-muted">{how}</p>
          <pre className="rounded-lg bg-sunken p-3 text-xs wrap-anywhere whitespace-pre-wrap">{text}</pre>
        </Panel>
      ))}
    </>
  );
}
