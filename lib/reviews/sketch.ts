// A sketch is the smallest hashes of a text's pairs of words. Two sketches estimate how many pairs their texts share.
import { termsOf, wordsOf } from "@/lib/text/words";

const SIZE = 64;
// A text with fewer pairs, such as "Lightning talks", says too little to be a copy of anything.
const FEWEST_PAIRS = 5;

/** Texts that share this much of all their pairs are near-duplicates. */
export const NEAR = 0.3;

export type Sketch = Uint32Array;

/** FNV-1a, with a last mix so that the smallest values are a fair sample. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return (value ^ (value >>> 13)) >>> 0;
}

export function sketchOf({ title, abstract }: { title: string; abstract: string }): Sketch {
  const terms = termsOf(wordsOf(`${title}\n${abstract}`));
  const pairs = new Set(terms.slice(1).map((term, index) => hash(`${terms[index]} ${term}`)));
  return Uint32Array.from(pairs.size < FEWEST_PAIRS ? [] : pairs)
    .sort()
    .slice(0, SIZE);
}

export function packSketch(sketch: Sketch): string {
  return Buffer.from(sketch.buffer).toString("base64");
}

export function unpackSketch(packed: string): Sketch {
  return new Uint32Array(Uint8Array.from(Buffer.from(packed, "base64")).buffer);
}

/** From 0 to 1: the Jaccard similarity of the two texts' pairs. */
export function overlap(a: Sketch, b: Sketch): number {
  let [inA, inB, seen, shared] = [0, 0, 0, 0];
  for (; seen < SIZE && (inA < a.length || inB < b.length); seen++) {
    const [x, y] = [a[inA] ?? Infinity, b[inB] ?? Infinity];
    if (x <= y) inA++;
    if (y <= x) inB++;
    if (x === y) shared++;
  }
  return seen === 0 ? 0 : shared / seen;
}

// A pair that this many unlike texts share is a stock phrase. Following it further would make the cost quadratic.
const STOCK_PHRASE = 30;

/** Groups of two or more indexes, each near its group's first. */
export function groupNear(sketches: readonly Sketch[]): number[][] {
  const groupsByHash = new Map<number, number[][]>();
  const groups: number[][] = [];
  sketches.forEach((sketch, index) => {
    const candidates = new Set([...sketch].flatMap((value) => groupsByHash.get(value) ?? []));
    const near = [...candidates].find(([first]) => overlap(sketch, sketches[first!]!) >= NEAR);
    if (near) return void near.push(index);
    const group = [index];
    groups.push(group);
    for (const value of sketch) {
      const sharing = groupsByHash.get(value);
      if (!sharing) groupsByHash.set(value, [group]);
      else if (sharing.length < STOCK_PHRASE) sharing.push(group);
    }
  });
  return groups.filter((group) => group.length > 1);
}
