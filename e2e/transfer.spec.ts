import { readFileSync, writeFileSync } from "node:fs";
import { db } from "@/lib/platform/runtime";
import { aMember, release } from "@/lib/testing/factories";
import { expect, expectAccessible, open, press, sessionCookie, test } from "./support/fixtures";

const HEADER = "ID,Title,Abstract,Speakers,Room,Start,Duration";
const QUEUES =
  "1,Queues that <b>forgive</b>,This talk shows what a retry owes its caller.,Ivo Brandt,Hall A,2099-06-01 10:00,30";
const MAPS = "2,Maps without servers,We serve map tiles from a single file.,Sam Okafor,Hall B,2099-06-01 14:00,60";
const csv = (...rows) => `${rows.join("\n")}\n`;

const countOf = ({ event }) => db().proposal.count({ where: { eventId: event.id } });

function upload(page, text) {
  return page
    .getByLabel("Choose a file, or drop it here")
    .setInputFiles({ name: "talks.dat", mimeType: "application/octet-stream", buffer: Buffer.from(text) });
}

test("an organizer answers a sheet's questions, imports it and downloads it", async ({ organizer: page, event }) => {
  await open(page, `/organize/${event.event.slug}/transfer`);
  await upload(page, csv(HEADER.replace("Title", "Otsikko"), QUEUES, MAPS).replaceAll("2099-06-01", "01/06/2099"));
  await expect(page.getByText("No column looks like the title")).toBeVisible();
  await expect(page.getByRole("button", { name: "Import", exact: true })).toBeDisabled();
  await page.getByLabel("Otsikko").selectOption("Title");
  await expect(page.getByText('row 2: "01/06/2099" could have the day or the month first')).toBeVisible();
  await page.getByLabel("Order of day and month").selectOption("day-first");
  await page.getByLabel("Time zone of the file").selectOption("Europe/London");
  await expect(page.getByText("Time (Europe/London) and room")).toBeVisible();
  await expect(page.getByRole("row", { name: "Queues that <b>forgive</b>" })).toContainText("1 Jun 2099, 10:00");
  await expectAccessible(page);
  expect(await countOf(event)).toBe(0);

  await press(page, "Import 2 proposals");
  await expect(page.getByText("Imported 2 proposals.")).toBeVisible();
  await expect.poll(() => db().card.count({ where: { revision: { eventId: event.event.id } } })).toBe(2);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Draft: CSV" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`${event.event.slug}-draft.csv`);
  expect(readFileSync(await download.path(), "utf8")).toContain("2099-06-01T10:00:00+01:00");
});

test("a changed entry is shown beside the old one, and applied only if ticked", async ({ organizer: page, event }) => {
  await open(page, `/organize/${event.event.slug}/transfer`);
  await upload(page, csv(HEADER, QUEUES, MAPS));
  await press(page, "Import 2 proposals");
  await press(page, "Import another file");
  await upload(page, csv(HEADER, QUEUES.replace("Queues", "Lists"), MAPS.replace("Maps", "Globes")));
  await expect(page.getByText("2 entries have changed")).toBeVisible();
  await page.getByLabel("Maps without servers").check();
  await expectAccessible(page);
  await press(page, "Import");
  await expect(page.getByText("Applied 1 change. Left 1 change unapplied.")).toBeVisible();
  await page.getByRole("link", { name: "See the proposals" }).click();
  await expect(page.getByRole("link", { name: "Globes without servers" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Queues that <b>forgive</b>" })).toBeVisible();
});

test("a damaged file is refused, and a large one shows its progress", async ({ organizer: page, event }) => {
  await open(page, `/organize/${event.event.slug}/transfer`);
  await upload(page, "<schedule><day><room>");
  await expect(page.getByText("cut short")).toBeVisible();
  // Past the megabyte that the other forms take.
  await upload(page, csv("Title,Notes", ...Array.from({ length: 800 }, (_, n) => `Talk ${n},${"word ".repeat(300)}`)));
  // A fast machine shows each step too briefly to poll for.
  const steps = await page.evaluateHandle(() => {
    const seen = [];
    const note = () => seen.push(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    return seen;
  });
  await press(page, "Import 800 proposals");
  await expect(page.getByText("Imported 800 proposals.")).toBeVisible({ timeout: 30_000 });
  expect((await steps.jsonValue()).some((done) => done > 0 && done < 800)).toBe(true);
  expect(await countOf(event)).toBe(800);
});

test("an import is taken only from our own page", async ({ app, event }) => {
  const cookie = await sessionCookie(await aMember(event, "organizer"));
  const body = new FormData();
  body.set("file", new Blob([csv(HEADER, MAPS)]));
  body.set("choices", JSON.stringify({ preview: false }));
  const post = (headers) =>
    fetch(`${app.url}/organize/${event.event.slug}/transfer/import`, {
      method: "POST",
      body,
      headers: { cookie, ...headers },
    });
  expect((await post({ origin: "http://127.0.0.1:1" })).status).toBe(403);
  expect((await post({})).status).toBe(403);
  expect(await countOf(event)).toBe(0);
  await (await post({ origin: app.url })).text();
  expect(await countOf(event)).toBe(1);
});

test("the command imports beside the server, and exports the bytes of the feeds", async ({ app, event }) => {
  const { slug } = event.event;
  const file = test.info().outputPath("talks.csv");
  writeFileSync(file, csv(HEADER, QUEUES, MAPS));
  const asked = await app.run("import", file, "--event", "brand-new");
  expect(asked).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^stagedoor: row 2: .*--timezone.*\n$/),
  });
  const { stdout } = await app.run("import", file, "--event", slug, "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    entries: 2,
    scheduled: 2,
    created: 2,
    duplicates: 0,
    conflicts: 0,
    warnings: [expect.stringContaining("Europe/Berlin")],
  });

  expect((await fetch(`${app.url}/${slug}/schedule.xml`)).status).toBe(404);
  await release(event);
  for (const [name, format] of [
    ["xml", "frab-xml"],
    ["json", "frab-json"],
    ["ics", "ical"],
  ]) {
    const feed = await fetch(`${app.url}/${slug}/schedule.${name}`);
    const exported = await app.run("export", "--event", slug, "--format", format);
    expect(exported.stdout).toContain("Maps without servers");
    expect(await feed.text()).toBe(exported.stdout);
    expect(Object.fromEntries(feed.headers)).toMatchObject({
      "content-encoding": "gzip",
      "access-control-allow-origin": "*",
    });
    expect((await fetch(feed.url, { headers: { "if-none-match": feed.headers.get("etag") } })).status).toBe(304);
  }
});
