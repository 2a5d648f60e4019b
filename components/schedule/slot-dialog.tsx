import { type ReactNode, type SubmitEvent, useState } from "react";
import { Checkbox } from "@/components/ui/checkboxes";
import { Field } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { optionsOf } from "@/components/ui/options";
import { fromLocal, toLocal } from "@/lib/platform/time";
import { IN_TRAY, MOST_MINUTES, type Slot, type SlotValues } from "@/lib/schedule/schedule";
import { nameSpeakers, type Names, titleOf } from "@/lib/schedule/words";
import { adding, altering, removing } from "./edits";
import { Modal } from "./modal";
import type { Edit, Editing } from "./use-schedule";

export interface Opened {
  /** As it was when the dialog opened. With no id, it is a new break. */
  slot: Slot;
  /** Where the form starts out: for a talk from the tray, a place that is free. */
  offered: SlotValues;
  trouble?: string;
}

interface SlotDialogProps extends Opened {
  slug: string;
  names: Names;
  editing: Editing;
  onClose(): void;
}

/** Everything about one slot, and the way to move it without dragging. */
export function SlotDialog({ slot, offered, trouble, slug, names, editing, onClose }: SlotDialogProps): ReactNode {
  const talk = names.talks.get(slot.proposalId ?? "");
  const [audienceShown] = useState(talk?.audience ?? null);
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const startShown = toLocal(offered.start!, names.timeZone);
  const repeated = [...names.slots.values()].some(
    (other) => other.proposalId === slot.proposalId && other.id !== slot.id,
  );

  async function save(edit: Edit | null, audience = String(audienceShown ?? "")): Promise<void> {
    if (busy) return;
    setBusy(true);
    let refusal = edit && (await editing.apply(edit));
    if (!refusal && talk && audience !== String(audienceShown ?? "")) {
      refusal = await editing.saveAudience({ proposalId: talk.id, before: audienceShown, audience });
    }
    setBusy(false);
    setError(refusal);
    if (!refusal) onClose();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name) ?? "");
    const roomId = text("roomId") || null;
    const values = {
      ...slot,
      title: talk ? slot.title : text("title").trim(),
      roomId,
      // A clock time occurs twice when summer time ends, so one that was not edited is not read again.
      start: text("start") === startShown ? offered.start : +fromLocal(text("start"), names.timeZone),
      minutes: Number(text("minutes")),
      ...(talk && { pinned: form.has("pinned"), plenary: form.has("plenary"), ...(roomId ? {} : IN_TRAY) }),
    };
    void save(slot.id ? altering(slot, values, names) : adding(values, names), text("audience"));
  }

  return (
    <Modal title={slot.id ? titleOf(slot, names) : "Add a break"} onClose={onClose}>
      {talk && (
        <p className="-mt-2 text-sm text-muted">
          <bdi>{nameSpeakers(talk.speakerIds, names)}</bdi>
          {talk.speakerIds.length > 0 && " · "}
          <Link className="link" href={`/organize/${slug}/proposals/${talk.id}`}>
            Proposal {talk.number}
          </Link>
        </p>
      )}
      {error ? <Notice tone="bad">{error}</Notice> : trouble && <Notice tone="warn">{trouble}</Notice>}
      <form onSubmit={submit} className="grid gap-4 sm:grid-cols-2">
        {!talk && <Field name="title" label="Name" required defaultValue={slot.title} className="sm:col-span-2" />}
        <Field
          name="roomId"
          label="Room"
          defaultValue={offered.roomId}
          hint={slot.start === null && "It is in the tray. This place is a suggestion."}
          options={optionsOf([...names.rooms.values()], talk ? "None (in the tray)" : "Every room")}
        />
        <Field
          name="start"
          label="Start"
          type="datetime-local"
          required
          max="8999-12-31T23:59"
          defaultValue={startShown}
        />
        <Field
          name="minutes"
          label="Minutes"
          type="number"
          required
          min={0}
          max={MOST_MINUTES}
          step="any"
          defaultValue={slot.minutes}
        />
        {talk && (
          <>
            <Field
              name="audience"
              label="Expected audience"
              type="number"
              min={1}
              max={1_000_000}
              defaultValue={audienceShown}
            />
            <div className="sm:col-span-2">
              <Checkbox name="pinned" defaultChecked={slot.pinned}>
                Pinned: the solver leaves it here
              </Checkbox>
              <Checkbox name="plenary" defaultChecked={slot.plenary}>
                Plenary: nothing else runs at the same time
              </Checkbox>
            </div>
          </>
        )}
        <div className="flex flex-wrap gap-2 sm:col-span-2">
          <button className="button button-primary">Save</button>
          <button type="button" className="button me-auto" onClick={onClose}>
            Cancel
          </button>
          {talk && (
            <button type="button" className="button" onClick={() => save(adding({ ...slot, ...IN_TRAY }, names))}>
              Add a repeat
            </button>
          )}
          {slot.id && (!talk || talk.undecided || repeated) && (
            <button type="button" className="button button-danger" onClick={() => save(removing(slot, names))}>
              Remove
            </button>
          )}
        </div>
      </form>
    </Modal>
  );
}
