import { type ReactNode, type SubmitEvent, useEffect, useRef, useState } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/platform/format";
import type { Preview } from "@/lib/schedule/preview";
import type { Progress } from "@/lib/solver/effort";
import { DEFAULT_SECONDS, MOST } from "@/lib/solver/limits";
import { Modal } from "./modal";
import { requestPreview } from "./request-preview";

const MODES = [
  ["repair", "Fill in and repair", "Places the talks in the tray and settles clashes, moving as few others as it can."],
  ["scratch", "Start from scratch", "Arranges every talk that is not pinned. Breaks stay where they are."],
] as const;

interface SolverDialogProps {
  address: string;
  onPreview(preview: Preview): void;
  onClose(): void;
}

export function SolverDialog({ address, onPreview, onClose }: SolverDialogProps): ReactNode {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [error, setError] = useState<string>();
  const run = useRef<AbortController>(null);
  useEffect(() => () => run.current?.abort(), []);

  async function start(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (progress) return;
    const options = new URLSearchParams([...new FormData(event.currentTarget)] as string[][]);
    const { signal } = (run.current = new AbortController());
    setError(undefined);
    setProgress({ done: 0, unplaced: 0 });
    const answer = await requestPreview(`${address}?${options}`, signal, setProgress);
    setProgress(null);
    if ("error" in answer) setError(answer.error);
    else if (!signal.aborted) onPreview(answer.preview);
  }

  return (
    <Modal title="Schedule automatically" onClose={onClose}>
      {error && <Notice tone="bad">{error}</Notice>}
      <form onSubmit={start} className="space-y-4">
        <fieldset className="space-y-2">
          <legend className="mb-2 text-sm text-muted">You get a preview. Nothing changes until you accept it.</legend>
          {MODES.map(([value, name, meaning]) => (
            <label
              key={value}
              className="flex gap-3 rounded-lg border border-line p-3 text-sm has-checked:border-accent"
            >
              <input
                type="radio"
                name="mode"
                value={value}
                defaultChecked={value === "repair"}
                className="mt-0.5 size-4 shrink-0"
              />
              <span>
                <span className="block font-medium">{name}</span> <span className="text-muted">{meaning}</span>
              </span>
            </label>
          ))}
        </fieldset>
        <Disclosure label="Time and seed">
          <div className="grid grid-cols-2 gap-4">
            <Field
              name="seconds"
              label="Seconds at most"
              type="number"
              defaultValue={DEFAULT_SECONDS}
              hint={`Up to ${MOST.seconds}.`}
            />
            <Field name="seed" label="Seed" type="number" defaultValue={1} hint="Another gives another schedule." />
          </div>
        </Disclosure>
        {progress && (
          <label className="block text-sm text-muted">
            Searching{progress.unplaced > 0 && `, with ${counted(progress.unplaced, "talk")} still to place`}
            <progress
              value={progress.done}
              className="mt-1 block h-2 w-full overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-accent"
            />
          </label>
        )}
        <div className="flex gap-2">
          <button className="button button-primary aria-disabled:opacity-60" aria-disabled={progress !== null}>
            Run
          </button>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </Modal>
  );
}
