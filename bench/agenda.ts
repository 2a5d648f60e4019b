// Times a released event's agenda on a slow phone, and counts how many public pages the server answers a second.
// Usage: with `stagedoor start` running on this machine, npx tsx bench/agenda.ts SLUG [PORT]
import { Agent, get } from "node:http";
import { type Browser, chromium, type Page } from "@playwright/test";
import { findChromium } from "../scripts/find-chromium";

const [slug, port = "3000"] = process.argv.slice(2);
if (!slug) throw new Error("Usage: npx tsx bench/agenda.ts SLUG [PORT]");
const base = `http://127.0.0.1:${Number(port)}/${slug}`;

const VISITS = 5;
const CONNECTIONS = 10;
const SECONDS = 3;
const QUERIES = ["r", "ru", "rust", "", "open source", ""];

function quantile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN);
}

/** From a change of the control until the frame that shows its result has been drawn. */
function timeChange(page: Page, selector: string, value: string | number): Promise<number> {
  return page
    .locator(selector)
    .first()
    .evaluate(async (control: HTMLInputElement | HTMLSelectElement, value) => {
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
    }, value);
}

async function visit(browser: Browser): Promise<{ content: number; ready: number; filters: number[] }> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(`${base}/agenda`, { waitUntil: "commit" });
  const scripted = () => document.querySelector(".day-tabs .star") && performance.now();
  const ready = Number(await (await page.waitForFunction(scripted, null, { polling: 20 })).jsonValue());
  // The largest thing on the first screen is a session's text.
  const content = await page.evaluate(`new Promise((done) => new PerformanceObserver((list) =>
    done(list.getEntries().at(-1).startTime)).observe({ type: "largest-contentful-paint", buffered: true }))`);
  const filters: number[] = [];
  for (const value of [...QUERIES, 1, 0]) {
    await page.waitForTimeout(600);
    filters.push(await timeChange(page, typeof value === "number" ? "form select" : "form [type=search]", value));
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
const visits = [];
for (let count = 0; count < VISITS; count++) visits.push(await visit(browser));
await browser.close();
const spread = (values: number[]) => ({ "median ms": quantile(values, 0.5), "worst ms": quantile(values, 1) });
console.table({
  "content shown": spread(visits.map(({ content }) => content)),
  "scripts ready": spread(visits.map(({ ready }) => ready)),
  "first filter": spread(visits.flatMap(({ filters }) => filters.slice(0, 1))),
  "later filters": spread(visits.flatMap(({ filters }) => filters.slice(1))),
});
