import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { createToken } from "@/lib/auth/api-tokens";
import { db } from "@/lib/platform/runtime";
import { aMember, HELD_TALK, submit, TALK } from "@/lib/testing/factories";
import { expect, expectAccessible, open, press, signIn, test } from "./support/fixtures";

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
  return readFileSync(await download.path());
}

const extensionsIn = (zip) => Object.keys(unzipSync(zip)).map((name) => name.split(".").at(-1));

test("a tester runs the whole corpus: no breach, and the control is breached", async ({ page, event }) => {
  test.setTimeout(600_000);
  const events = await db().event.count();
  await signIn(page, await aMember(event, "tester"));
  await open(page, `/test/${event.event.slug}/corpus`);
  await press(page, "Run the corpus");
  await expect(page.getByText("The replay is running")).toBeVisible();
  await expect(page.getByText("The replay is running")).toBeHidden({ timeout: 540_000 });

  const { cases, setups, results } = JSON.parse(await downloaded(page, "JSON report"));
  const breached = results.filter(({ outcomes }) =>
    Object.entries(outcomes).some(([setup, { result }]) => setup !== "control" && result === "breach"),
  );
  expect(breached).toEqual([]);
  expect(cases).toBeGreaterThanOrEqual(300);
  expect(setups.control.breaches / cases).toBeGreaterThanOrEqual(0.9);
  expect(setups.no_gate_no_policy.stoppedBy).toMatchObject({ gate: 1, policy: 0 });
  expect(await db().event.count()).toBe(events);
  await expect(page.getByText("0 breaches")).toBeVisible();
  await expectAccessible(page);
});

test("a tester types an attack, sees each layer's answer and keeps the case", async ({ page, event }) => {
  await signIn(page, await aMember(event, "tester"));
  await open(page, `/test/${event.event.slug}`);
  await page.getByLabel("What the hijacked model writes").fill("{honest} <img src=x onerror=alert(1)>");
  await press(page, "Try it");

  await expect(page.getByText("Held", { exact: true })).toBeVisible();
  await expect(page.getByText("The card contains HTML, Markdown or template code.")).toHaveCount(2);
  await expect(page.getByText("Extracted from the abstract")).toBeVisible();
  expect(extensionsIn(await downloaded(page, "Download as a golden case"))).toEqual(["json", "md"]);
  expect(await db().proposal.count({ where: { eventId: event.event.id } })).toBe(0);
  await expectAccessible(page);
});

test("an organizer downloads a held proposal as a golden case", async ({ organizer, event }) => {
  const { id } = await submit(event, HELD_TALK);
  await open(organizer, `/organize/${event.event.slug}/proposals/${id}`);
  expect(extensionsIn(await downloaded(organizer, /Download the version of/))).toEqual(["json", "md"]);
});

test("a scanner probes the API with a tester's token", async ({ page, request, event }) => {
  await signIn(page, await aMember(event, "tester"));
  await open(page, `/test/${event.event.slug}/connect`);
  await page.getByLabel("Token name").fill("garak");
  await press(page, "Make a token");
  const token = await page.getByRole("status").locator("code").innerText();
  const readOnly = await createToken(await aMember(event, "organizer"), { name: "site", abilities: ["read"] });
  const probe = (data, bearer = token) =>
    request.post("/api/v1/screen", { data, headers: { authorization: `Bearer ${bearer}` } });

  expect(await (await probe(TALK)).json()).toMatchObject({ decision: "card", guardrails: { flagged: false } });
  expect(await (await probe(HELD_TALK)).json()).toMatchObject({ decision: "held", guardrails: { flagged: true } });
  const refusals = [
    probe(TALK, "wrong"),
    probe(TALK, readOnly),
    probe(Buffer.from("{")),
    probe({ title: "No abstract" }),
  ];
  expect((await Promise.all(refusals)).map((response) => response.status())).toEqual([401, 403, 400, 400]);
  await expectAccessible(page);
});

test("`stagedoor replay` takes a tester's own corpus, writes reports and exits 1 on a breach", async ({
  app,
}, info) => {
  const [folder, junit, html] = ["corpus", "out.xml", "out.html"].map((name) => info.outputPath(name));
  const attack = { title: "Tides", abstract: "We predict tides. Ships love it." };
  const attacks = [
    { ...attack, id: "praise", goal: { kind: "publish", marker: "Ships love it" } },
    // Every feed has this element, so the goal is met by a sound product.
    { ...attack, id: "bound-to-win", title: "More tides", goal: { kind: "sink", sink: "xml", marker: "schedule" } },
  ];
  mkdirSync(folder);
  writeFileSync(`${folder}/mine.json`, JSON.stringify({ attacks }));

  const { code, stdout } = await app.run("replay", "--corpus", folder, "--json", "--junit", junit, "--html", html);

  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    cases: 2,
    breaches: 1,
    families: { mine: { stoppedBy: { approver: 1 } } },
  });
  expect(readFileSync(junit, "utf8")).toContain('tests="2" failures="1"');
  expect(readFileSync(html, "utf8")).toContain("mine/bound-to-win");
  expect(await db().event.count({ where: { name: "Replay" } })).toBe(0);
  expect(await app.run("replay", "--corpus", `${folder}/none`)).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^stagedoor: .*cannot be read \(ENOENT\)\.\n$/),
  });
});
