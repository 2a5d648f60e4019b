import { z } from "zod";
import { readChoices } from "@/lib/events/read-event";
import type { Event } from "@/lib/platform/database/types";
import { endpoint } from "../endpoint";
import { answerPage, paged, pageQuery } from "../paging";

const eventSchema = z
  .object({
    slug: z.string(),
    name: z.string(),
    description: z.string(),
    timeZone: z.string(),
    startsOn: z.iso.date(),
    endsOn: z.iso.date(),
    deadline: z.iso.datetime().nullable(),
    tracks: z.array(z.object({ id: z.guid(), name: z.string() })),
    formats: z.array(z.object({ id: z.guid(), name: z.string(), minutes: z.int() })),
  })
  .meta({ id: "Event" });

async function eventAnswer({
  id,
  slug,
  name,
  description,
  timeZone,
  startsOn,
  endsOn,
  deadline,
}: Event): Promise<z.output<typeof eventSchema>> {
  const { tracks, formats } = await readChoices(id);
  return {
    slug,
    name,
    description,
    timeZone,
    startsOn,
    endsOn,
    deadline: deadline?.toISOString() ?? null,
    tracks,
    formats,
  };
}

export const listEvents = endpoint({
  method: "get",
  path: "/events",
  summary: "List the events that the token opens, which is one",
  query: pageQuery,
  answer: paged(eventSchema),
  run: (call) => answerPage(call, 1, async ({ skip }) => (skip > 0 ? [] : [await eventAnswer(call.scope.event)])),
});

export const getEvent = endpoint({
  method: "get",
  path: "/events/{slug}",
  summary: "Get an event with its tracks and formats",
  answer: eventSchema,
  run: ({ scope }) => eventAnswer(scope.event),
});
