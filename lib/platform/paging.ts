import { z } from "zod";

export const PAGE_SIZE = 50;

export const pageSchema = z.coerce.number().int().min(1).max(1_000_000).catch(1);

export interface Page<Row> {
  rows: Row[];
  total: number;
  page: number;
  pages: number;
}

/** Reads one page, or the last one if `wanted` is past the end. */
export async function readPage<Row>(
  total: number,
  wanted: number,
  read: (range: { skip: number; take: number }) => Promise<Row[]>,
  size = PAGE_SIZE,
): Promise<Page<Row>> {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(wanted, pages);
  return { rows: await read({ skip: (page - 1) * size, take: size }), total, page, pages };
}
