import { Semaphore } from "async-mutex";
import { LRUCache } from "lru-cache";
import { sizeOf, type StoredResponse } from "./stored-response";

export interface PoolLimits {
  bytes: number;
  /** How many responses are made at once, and how many may be waiting or being made. */
  making: number;
  waiting: number;
}

/** Keeps responses within a budget of memory, and makes each once however many ask for it meanwhile. */
export class ResponsePool {
  private readonly kept: LRUCache<string, { version: string; response: StoredResponse }>;
  private readonly underWay = new Map<string, Promise<StoredResponse>>();
  private readonly turns: Semaphore;

  constructor(private readonly limits: PoolLimits) {
    this.kept = new LRUCache({
      maxSize: limits.bytes,
      sizeCalculation: ({ response }, address) => sizeOf(response) + address.length,
    });
    this.turns = new Semaphore(limits.making);
  }

  /** Null if too many are waiting already. Only a 200 is kept, so addresses that lead nowhere take no room. */
  async get(address: string, version: string, make: () => Promise<StoredResponse>): Promise<StoredResponse | null> {
    const kept = this.kept.get(address);
    if (kept?.version === version) return kept.response;

    const key = `${version} ${address}`;
    const begun = this.underWay.get(key);
    if (begun) return begun;
    if (this.underWay.size >= this.limits.waiting) return null;
    const made = this.turns.runExclusive(make);
    this.underWay.set(key, made);
    try {
      const response = await made;
      if (response.status === 200) this.kept.set(address, { version, response });
      return response;
    } finally {
      this.underWay.delete(key);
    }
  }
}
