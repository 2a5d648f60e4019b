import { expect, test } from "vitest";
import { db } from "@/lib/platform/runtime";
import { DAY, HOUR } from "@/lib/platform/time";
import { travel, withFreshDatabase } from "@/lib/testing/database";
import { aMember, anEvent } from "@/lib/testing/factories";
import { createToken, listTokens, revokeToken, tokenScope } from "./api-tokens";
import { limitRate, RATE_LIMITS } from "./rate-limit";
import { userScope } from "./scope";
import { completeSetup, makeSetupLink } from "./set-up";
import { makeSignInLink, signInWithLink, signInWithPassword, signOut, userFromCookie } from "./sign-in";
import { addMember, removeMember } from "./team";

withFreshDatabase();

const ADMINISTRATOR = { name: "Olu", email: "olu@example.org", password: "a long enough password" };
const tokenOf = (link) => link.split("/").at(-1);
const cookieOf = (headers) => headers.get("set-cookie").split(";")[0];
const signedIn = async (email) => userFromCookie(cookieOf(await signInWithLink(tokenOf(await makeSignInLink(email)))));

test("racing set-ups make one administrator, who can sign in and out", async () => {
  const tokens = [tokenOf(await makeSetupLink()), tokenOf(await makeSetupLink())];
  await expect(completeSetup("guessed", ADMINISTRATOR)).rejects.toMatchObject({ kind: "forbidden" });
  await Promise.allSettled(
    tokens.map((token, n) => completeSetup(token, { ...ADMINISTRATOR, email: `olu${n}@example.org` })),
  );
  const users = await db().user.findMany();
  expect(users).toHaveLength(1);
  const cookie = cookieOf(
    await signInWithPassword({ ...ADMINISTRATOR, email: users[0].email.toUpperCase() }, "client"),
  );
  expect(await userFromCookie(cookie)).toMatchObject({ isAdmin: true });
  await signOut(cookie);
  expect(await userFromCookie(cookie)).toBeNull();
});

test("set-up and sign-in links run out, and a sign-in link works once and makes no administrator", async () => {
  const [setup, used, late] = [
    await makeSetupLink(),
    await makeSignInLink("a@example.org"),
    await makeSignInLink("a@example.org"),
  ].map(tokenOf);
  expect(await userFromCookie(cookieOf(await signInWithLink(used)))).toMatchObject({
    email: "a@example.org",
    isAdmin: false,
  });
  await expect(signInWithLink(used)).rejects.toThrow("has been used");
  travel(DAY + HOUR);
  await expect(signInWithLink(late)).rejects.toThrow("expired");
  await expect(completeSetup(setup, ADMINISTRATOR)).rejects.toThrow("expired");
});

test("guessing a password is limited per account, from however many addresses", async () => {
  travel(0);
  await completeSetup(tokenOf(await makeSetupLink()), ADMINISTRATOR);
  for (let n = 0; n < RATE_LIMITS.passwordOfAccount; n += 1) {
    await expect(signInWithPassword({ ...ADMINISTRATOR, password: "wrong" }, `client ${n}`)).rejects.toThrow(
      "do not match",
    );
  }
  await expect(signInWithPassword(ADMINISTRATOR, "another")).rejects.toMatchObject({ kind: "limited" });
});

test("a hall of 300 behind one address can submit, and a flood from it stops nobody else", async () => {
  travel(0);
  for (let n = 0; n < 300; n += 1) await limitRate("submit", "hall");
  await expect(limitRate("submit", "hall")).rejects.toMatchObject({ kind: "limited" });
  await expect(limitRate("submit", "elsewhere")).resolves.toBeUndefined();
});

test("an invited address holds its role once its owner signs in, and loses it and its tokens on removal", async () => {
  const scope = await anEvent();
  const { slug } = scope.event;
  await addMember(scope, { email: "Tess@example.org", role: "tester" });
  const user = await signedIn("tess@example.org");
  expect(await userScope(user, slug, ["organizer", "reviewer"])).toBeNull();
  const tester = await userScope(user, slug, ["tester"]);
  await expect(createToken(tester, { name: "t", abilities: ["read"] })).rejects.toMatchObject({ kind: "forbidden" });
  const token = await createToken(tester, { name: "t", abilities: ["screen"] });
  expect(await tokenScope(token, "screen")).toMatchObject({ role: "tester" });
  await removeMember(scope, { userId: user.id, role: "tester" });
  expect(await userScope(user, slug, ["tester"])).toBeNull();
  await expect(tokenScope(token, "screen")).rejects.toMatchObject({ kind: "forbidden" });
});

test("a token has only its abilities, and only until an organizer revokes it", async () => {
  const scope = await anEvent();
  const token = await createToken(await aMember(scope, "organizer"), { name: "t", abilities: ["read"] });
  await expect(tokenScope(token, "write")).rejects.toMatchObject({ kind: "forbidden" });
  const [{ id }] = await listTokens(scope);
  await revokeToken(await aMember(scope, "tester"), id);
  expect(await tokenScope(token, "read")).not.toBeNull();
  await revokeToken(scope, id);
  expect(await tokenScope(token, "read")).toBeNull();
});
