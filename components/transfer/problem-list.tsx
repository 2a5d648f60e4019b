import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { counted, formatNumber } from "@/lib/platform/format";
import { describeProblem, isError, type Problem } from "@/lib/transfer/problem";

const SHOWN = 200;
const OPEN_UP_TO = 5;

function download(problems: Problem[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([problems.map(describeProblem).join("\r\n")], { type: "text/plain" }));
  link.download = "import-report.txt";
  link.click();
}

/** Either the errors, which stop the import, or the warnings. */
export function ProblemList({ problems }: { problems: Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  const list = (
    <div className="space-y-2 text-sm">
      <ul tabIndex={0} aria-label="Problems by row" className="max-h-72 space-y-1.5 overflow-y-auto">
        {problems.slice(0, SHOWN).map(({ where, message }, index) => (
          <li key={index} className="wrap-anywhere">
            {where && <span className="font-medium">{where}: </span>}
            {message}
          </li>
        ))}
      </ul>
      {problems.length > OPEN_UP_TO && (
        <button className="link" onClick={() => download(problems)}>
          Download all {formatNumber(problems.length)}
        </button>
      )}
    </div>
  );
  return problems.some(isError) ? (
    <Notice tone="bad">
      <p className="mb-2 font-semibold">
        Nothing can be imported until {problems.length === 1 ? "this is" : "these are"} settled.
      </p>
      {list}
    </Notice>
  ) : (
    <Disclosure label={`${counted(problems.length, "thing")} worth a look`} open={problems.length <= OPEN_UP_TO}>
      {list}
    </Disclosure>
  );
}
