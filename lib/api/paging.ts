import { z } from "zod";
import { PAGE_SIZE } from "@/lib/platform/paging";
import { runtime } from "@/lib/platform/runtime";

export const pageQuery = z.strictObject({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(200).default(PAGE_SIZE),
});

export interface Paged<Row> {
  count: number;
  next: string | null;
  results: Row[];
}

export function paged<Row>(row: z.ZodType<Row>): z.ZodType<Paged<Row>> {
  return z.object({ count: z.int(), next: z.url().nullable(), results: z.array(row) });
}

/** A page past the end is empty, so that a client which counts pages up stops. */
export async function answerPage<Row>(
  { request, query: { page, pageSize } }: { request: Request; query: z.output<typeof pageQuery> },
  count: number,
  read: (range: { skip: number; take: number }) => Promise<Row[]>,
): Promise<Paged<Row>> {
  const { pathname, searchParams } = new URL(request.url);
  searchParams.set("page", String(page + 1));
  const next = page * pageSize < count ? `${runtime().settings.url}${pathname}?${searchParams}` : null;
  return { count, next, results: await read({ skip: (page - 1) * pageSize, take: pageSize }) };
}
