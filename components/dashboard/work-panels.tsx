import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import type { Spend } from "@/lib/dashboard/series";
import { counted, formatNumber } from "@/lib/platform/format";
import type { ReviewProgress } from "@/lib/reviews/progress";
import { DateChart } from "./date-chart";
import { Shares } from "./shares";

function more(href: string, text: string): ReactNode {
  return (
    <Link href={href} className="link text-sm">
      {text}
    </Link>
  );
}

export function ReviewPanel({ base, progress }: { base: string; progress: ReviewProgress }): ReactNode {
  const { round, proposals, reviews, complete, unreviewed } = progress;
  return (
    <Panel title="Review progress" aside={more(`${base}/reviews`, "By reviewer")}>
      <Shares
        segments={[
          { label: `Has its ${counted(round.reviewsWanted, "review")}`, value: complete, fill: "fill-accent" },
          { label: "Needs more", value: proposals - complete - unreviewed, fill: "fill-accent/45" },
          { label: "Not reviewed", value: unreviewed, fill: "fill-edge/35" },
        ]}
      />
      <p className="text-sm text-muted">
        <bdi>{round.name}</bdi> is {round.open ? "open" : "closed"}, with {counted(reviews, "review")}.
      </p>
    </Panel>
  );
}

export function GatePanel({
  base,
  verdicts,
}: {
  base: string;
  verdicts: Record<"passed" | "cleared" | "held", number>;
}): ReactNode {
  return (
    <Panel title="Gate holds" aside={verdicts.held > 0 && more(`${base}/proposals?attention=held`, "Held proposals")}>
      <Shares
        segments={[
          { label: "Held", value: verdicts.held, fill: "fill-bad" },
          { label: "Held, then cleared", value: verdicts.cleared, fill: "fill-warn/55" },
          { label: "Passed", value: verdicts.passed, fill: "fill-accent" },
        ]}
      />
      <p className="text-sm text-muted">Held text is kept from the model and the public until you clear it.</p>
    </Panel>
  );
}

interface SpendPanelProps {
  base: string;
  spend: Spend;
  today: { calls: number; tokens: number; usedCalls: number; usedTokens: number };
  modelName: string | undefined;
}

export function SpendPanel({ base, spend, today, modelName }: SpendPanelProps): ReactNode {
  return (
    <Panel title="Model spend" aside={more(`${base}/agent`, "Budget")}>
      {!modelName && (
        <p className="text-sm text-muted">
          No model is set. Cards are made from the speakers&apos; own sentences, at no cost.
        </p>
      )}
      {(modelName || spend.calls > 0) && (
        <>
          <Facts
            items={{
              "Calls today": `${formatNumber(today.usedCalls)} of ${formatNumber(today.calls)}`,
              "Tokens today": `${formatNumber(today.usedTokens)} of ${formatNumber(today.tokens)}`,
              "In all": `${counted(spend.calls, "call")}, ${counted(spend.tokens, "token")}`,
            }}
          />
          <DateChart
            label="Tokens a day"
            dateHeading="Day (UTC)"
            bars={spend.days.map(({ date, tokens }) => ({ date, value: tokens }))}
          />
        </>
      )}
    </Panel>
  );
}
