import { dropTargetForElements } from "@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter";
import { type ReactNode, type SubmitEvent, useEffect, useRef } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { formatNumber } from "@/lib/platform/format";
import type { Talk } from "@/lib/schedule/schedule";
import { SlotList } from "./slot-list";
import type { SlotView } from "./slot-views";

interface TrayProps {
  views: readonly SlotView[];
  matches: ReadonlySet<string>;
  focusId: string | null;
  /** Why the solver left each out, by slot. */
  reasons: ReadonlyMap<string, string>;
  /** Undecided talks that are not in the schedule. */
  untried: readonly Talk[];
  onTry(talk: Talk): void;
}

const MOST_SHOWN = 200;

export function Tray({ views, matches, focusId, reasons, untried, onTry }: TrayProps): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => dropTargetForElements({ element: ref.current!, getData: () => ({ roomId: null }) }), []);
  const shown = views.filter(({ id }) => matches.has(id)).slice(0, MOST_SHOWN);

  function tryTalk(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const talk = untried.find(({ id }) => id === new FormData(event.currentTarget).get("talk"));
    if (talk) onTry(talk);
  }

  return (
    <section
      ref={ref}
      aria-labelledby="tray-heading"
      className="relative max-h-64 space-y-2 overflow-y-auto rounded-xl border border-line bg-sunken p-2.5 md:max-h-[max(26rem,calc(100dvh-17rem))]"
    >
      <h2 id="tray-heading" className="text-sm">
        Tray <span className="font-normal text-muted tabular-nums">{formatNumber(views.length)}</span>
      </h2>
      {views.length === 0 && <p className="text-sm text-muted">Accepted talks with no time wait here.</p>}
      <SlotList views={shown} focusId={focusId} noteOf={({ id }) => reasons.get(id)} />
      {shown.length < views.length && (
        <p className="text-xs text-muted">
          {formatNumber(views.length - shown.length)} more. Change the filter to see them.
        </p>
      )}
      {untried.length > 0 && (
        <Disclosure label="Try an undecided talk">
          <form onSubmit={tryTalk} className="space-y-2">
            <Field
              name="talk"
              label="Undecided talk"
              hint="Nobody is told, and no release shows it."
              options={untried.map(({ id, number, title }) => ({ value: id, label: `#${number} ${title}` }))}
            />
            <button className="button">Add to tray</button>
          </form>
        </Disclosure>
      )}
    </section>
  );
}
