import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { randomToken, sha256 } from "@/lib/platform/hash";
import { emailSchema, parseInput, requiredLine } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { DAY, fromNow } from "@/lib/platform/time";
import type { User } from "./scope";

const administratorSchema = z.object({
  name: requiredLine(200),
  email: emailSchema.pipe(z.email("Give a mail address such as name@example.org.")),
  password: z.string().min(10, "Use at least 10 characters.").max(128, "Use at most 128 characters."),
});

export async function administratorEmail(): Promise<string | null> {
  return (await db().user.findFirst({ where: { isAdmin: true }, orderBy: { createdAt: "asc" } }))?.email ?? null;
}

export async function makeSetupLink(): Promise<string> {
  const token = randomToken();
  await db().setupLink.create({ data: { tokenHash: sha256(token), expiresAt: fromNow(DAY) } });
  return `${runtime().settings.url}/setup/${token}`;
}

export async function isSetupToken(token: string): Promise<boolean> {
  return (await db().setupLink.count({ where: { tokenHash: sha256(token), expiresAt: { gt: new Date() } } })) > 0;
}

/** Makes the first administrator, and ends every set-up link. */
export async function completeSetup(token: string, input: unknown): Promise<User> {
  const spent = new Refusal("forbidden", "This set-up link has been used or has expired.");
  if (!(await isSetupToken(token))) throw spent;
  const { name, email, password } = parseInput(administratorSchema, input);
  const passwordHash = await hashPassword(password);
  return db().$transaction(async (tx) => {
    // Of two racing set-ups, only one finds links to delete.
    if ((await tx.setupLink.deleteMany()).count === 0) throw spent;
    const profile = { name, emailVerified: true, isAdmin: true };
    const user = await tx.user.upsert({
      where: { email },
      update: profile,
      create: { id: crypto.randomUUID(), email, ...profile },
    });
    await tx.account.create({
      data: {
        id: crypto.randomUUID(),
        userId: user.id,
        accountId: user.id,
        providerId: "credential",
        password: passwordHash,
      },
    });
    return user;
  });
}
