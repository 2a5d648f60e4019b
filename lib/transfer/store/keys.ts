import { hashValue } from "@/lib/platform/hash";
import type { Entry, EntrySpeaker, Placement } from "../read/entry";

const PREFIX = "import:";

function shortHash(value: unknown[]): string {
  return hashValue(value).slice(0, 24);
}

/** Its guid or id, and failing those its text. */
export function entryKey({ key, title, abstract, speakers }: Entry): string {
  return (
    key ??
    `text-${shortHash([title, abstract, speakers.map(({ name }) => name)].flat().map((text) => text.normalize("NFC")))}`
  );
}

/** Where one key has several texts, this tells them apart. */
export function variantKey(entry: Entry): string {
  const { title, abstract, notes, speakers } = entry;
  return `${entryKey(entry)}#${shortHash([title, abstract, notes, speakers.map(({ name, email }) => [name, email])])}`;
}

/** Files' own ids for people are no use: merged schedules repeat them, and one person often has two. */
export function speakerKey({ id, name, email }: EntrySpeaker): string {
  return id ?? shortHash([name, email]);
}

/** The place that the file gave a slot. It stays when an organizer moves the slot, so that a second import leaves it. */
export function placementKey({ room, start, end }: Placement, breakTitle = ""): string {
  return shortHash([room, start, end, breakTitle]);
}

export function storedKey(key: string): string {
  return PREFIX + key;
}

/** The key under which an export lists a proposal, and by which an import finds it again. */
export function fileKeyOf(proposal: { id: string; key: string }): string {
  return proposal.key.startsWith(PREFIX) ? proposal.key.slice(PREFIX.length) : proposal.id;
}
