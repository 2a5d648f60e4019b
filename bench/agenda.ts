// Times a released event's agenda on a slow phone, and counts how many public pages the server answers a second.
// Usage: with `stagedoor start` running on this machine, npx tsx bench/agenda.ts SLUG [PORT]
import { Agent, get } from "node:http";
import { type Browser, chromium, type Page } from "@playwright/test";
import { findChromium } from "../scripts/find-chromium";

const [slug, port = "3000"] = process.argv.slice(2);
if (!slug) throw new Error("Usage: npx tsx bench/agenda.ts SLUG [PORT]");
const base = `http://127.0.0.1:${Number(port)}/${slug}`;

const VISITS = 3;
const CONNECTIONS = 10;
const SECONDS = 3;
const QUERIES = ["r", "ru", "rust", "", "open source", ""];

interface Visit {
  content: number;
  ready: number;
  filters: number[];
}

function quantile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN);
}

/** From a change of the control until the frame that shows its result has been drawn. */
function timeChange(page: Page, selector: string, value: string | number): Promise<number> {
  return page.evaluate(
    async ({ selector, value }) => {
      const control = document.querySelector(selector)!;
      const began = performance.now();
      // React notices a value only if it is set the way the browser sets it.
      Reflect.set(
        Object.getPrototypeOf(control),
        typeof value === "number" ? "selectedIndex" : "value",
        value,
        control,
      );
      control.dispatchEvent(new Event(typeof value === "number" ? "change" : "input", { bubbles: true }));
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return performance.now() - began;
    },
    { selector, value },
  );
}

/** Slowed, it reads the clock. At full speed it reads the main thread's CPU time, which a busy machine hardly changes. */
async function visit(browser: Browser, slowed: boolean): Promise<Visit> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowed ? 4 : 1 });
  await tools.send("Performance.enable");
  const cpu = async (): Promise<number> =>
    1000 *
    ((await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);

  await page.goto(`${base}/agenda`, { waitUntil: "commit" });
  const scripted = await page.waitForFunction(
    () => document.querySelector(".day-tabs .star") && performance.now(),
    null,
    {
      polling: 50,
    },
  );
  const ready = slowed ? Number(await scripted.jsonValue()) : await cpu();
  // The largest thing on the first screen is a session's text.
  const content = await page.evaluate(`new Promise((done) => new PerformanceObserver((list) =>
    done(list.getEntries().at(-1).startTime)).observe({ type: "largest-contentful-paint", buffered: true }))`);
  const filters: number[] = [];
  for (const value of [...QUERIES, 1, 0]) {
    await page.waitForTimeout(filters.length === 0 ? 1000 : 300);
    const before = await cpu();
    const took = await timeChange(page, typeof value === "number" ? "form select" : "form [type=search]", value);
    filters.push(slowed ? took : (await cpu()) - before);
  }
  await page.close();
  return { content: Number(content), ready, filters };
}

async function load(path: string): Promise<Record<string, number>> {
  const agent = new Agent({ keepAlive: true });
  const request = () =>
    new Promise<number>((resolve, reject) =>
      get(`${base}/${path}`, { agent, headers: { "accept-encoding": "gzip, br" } }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${path}: ${response.statusCode}`));
        response.resume().on("end", () => resolve(Number(response.headers["content-length"])));
      }).on("error", reject),
    );
  const bytes = await request();
  const end = performance.now() + SECONDS * 1000;
  const times: number[] = [];
  const client = async (): Promise<void> => {
    for (let began = performance.now(); began < end; began = performance.now()) {
      await request();
      times.push(performance.now() - began);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  agent.destroy();
  return {
    "kB sent": Math.round(bytes / 1000),
    "requests/s": Math.round(times.length / SECONDS),
    "p95 ms": quantile(times, 0.95),
  };
}

const served: Record<string, Record<string, number>> = {};
for (const path of ["agenda", "session/1", "schedule.xml", "schedule.json", "schedule.ics"])
  served[path] = await load(path);
console.table(served);

const browser = await chromium.launch({ executablePath: findChromium() });
const spread = (values: number[]) => ({ "median ms": quantile(values, 0.5), "worst ms": quantile(values, 1) });
for (const slowed of [true, false]) {
  const visits: Visit[] = [];
  for (let count = 0; count < VISITS; count++) visits.push(await visit(browser, slowed));
  console.log(slowed ? "By the clock, with the CPU slowed four times" : "CPU time at full speed");
  console.table({
    ...(slowed && { "content shown": spread(visits.map(({ content }) => content)) }),
    "scripts ready": spread(visits.map(({ ready }) => ready)),
    "first filter": spread(visits.flatMap(({ filters }) => filters.slice(0, 1))),
    "later filters": spread(visits.flatMap(({ filters }) => filters.slice(1))),
  });
}
await browser.close();
