import { z } from "zod";
import type { Scope } from "@/lib/auth/scope";
import { readChoices } from "@/lib/events/read-event";
import { changeEvent } from "@/lib/ledger/change-event";
import { invalidFields, wholeNumber } from "@/lib/platform/parse-input";
import { db } from "@/lib/platform/runtime";
import { groupBy } from "@/lib/solver/group-by";
import { readStandings, type Standing } from "./standings";

export const DIMENSIONS = ["track", "format", "language"] as const;
export const MEASURES = ["talks", "minutes"] as const;

export type Dimension = (typeof DIMENSIONS)[number];
export type Measure = (typeof MEASURES)[number];

/** The whole programme, or one track, format or language of it. */
export interface Part {
  /** `all`, or the dimension and the id. */
  key: string;
  /** Empty for the proposals that have no track, format or language. */
  id: string;
  name: string;
  /** Proposals that have not been withdrawn. */
  proposed: number;
  accepted: Record<Measure, number>;
  target: Record<Measure, number | null>;
}

export type Balance = { all: Part } & Record<Dimension, Part[]>;

export async function readBalance(scope: Scope, standings?: Standing[]): Promise<Balance> {
  const live = (standings ?? (await readStandings(scope))).filter(({ state }) => state !== "withdrawn");
  const { tracks, formats } = await readChoices(scope.event.id);
  const targets = new Map(
    (await db().target.findMany({ where: { eventId: scope.event.id } })).map((it) => [it.part, it]),
  );

  function part(key: string, id: string, name: string, proposals: Standing[] = []): Part {
    const accepted = proposals.filter(({ state }) => state === "accepted");
    const { talks = null, minutes = null } = targets.get(key) ?? {};
    return {
      ...{ key, id, name, proposed: proposals.length, target: { talks, minutes } },
      accepted: { talks: accepted.length, minutes: accepted.reduce((sum, talk) => sum + talk.minutes, 0) },
    };
  }

  function parts(
    dimension: Dimension,
    named: { id: string; name: string }[],
    idOf: (talk: Standing) => string | null,
  ): Part[] {
    const groups = groupBy(live, (talk) => [idOf(talk) ?? ""]);
    const rest = groups.has("") ? [{ id: "", name: `No ${dimension}` }] : [];
    return [...named, ...rest].map(({ id, name }) => part(`${dimension}:${id}`, id, name, groups.get(id)));
  }

  const aimedAt = [...targets.keys()].flatMap((key) => /^language:(.+)/.exec(key)?.[1] ?? []);
  const tags = new Set([...scope.event.languages.split(" "), ...aimedAt, ...live.map(({ language }) => language)]);
  const languages = [...tags]
    .filter(Boolean)
    .sort()
    .map((id) => ({ id, name: id }));
  return {
    all: part("all", "", "Whole programme", live),
    track: parts("track", tracks, ({ trackId }) => trackId),
    format: parts("format", formats, ({ formatId }) => formatId),
    language: parts("language", languages, ({ language }) => language),
  };
}

export function targetField(measure: Measure, { key }: Pick<Part, "key">): string {
  return `${measure}:${key}`;
}

const amountSchema = z.preprocess((value) => (value === "" ? null : value), wholeNumber(0, 1_000_000).nullable());

/** Takes a field for each measure of each part. An empty one means no target, and a missing one no change. */
export async function saveTargets(scope: Scope, fields: Record<string, string>): Promise<void> {
  const balance = await readBalance(scope);
  const faults: { field: string; message: string }[] = [];
  const rows = [balance.all, ...DIMENSIONS.flatMap((dimension) => balance[dimension])].map((part) => {
    const [talks = null, minutes = null] = MEASURES.map((measure) => {
      const field = targetField(measure, part);
      const { data, error } = amountSchema.safeParse(fields[field]?.trim() ?? part.target[measure]);
      if (error) faults.push({ field, message: error.issues[0]!.message });
      return data;
    });
    return { eventId: scope.event.id, part: part.key, talks, minutes };
  });
  if (faults.length > 0) throw invalidFields(faults);
  const data = rows.filter(({ talks, minutes }) => talks !== null || minutes !== null);
  await changeEvent(scope, async ({ tx, event, record }) => {
    await tx.target.deleteMany({ where: { eventId: event.id } });
    await tx.target.createMany({ data });
    record({ kind: "targets_changed", facts: { targets: data.length } });
  });
}
