import { isAPIError } from "better-auth/api";
import { queueMail } from "@/lib/mail/queue-mail";
import { signInMail } from "@/lib/mail/messages";
import { emailSchema, parseInput } from "@/lib/platform/parse-input";
import { Refusal } from "@/lib/platform/refusal";
import { db, runtime } from "@/lib/platform/runtime";
import { z } from "zod";
import { auth, SIGN_IN_LINK_MINUTES } from "./better-auth";
import { limitRate } from "./rate-limit";
import type { User } from "./scope";

/** Response headers that set or clear the session cookie. */
export type CookieHeaders = Headers;

export async function userFromCookie(cookie: string | null | undefined): Promise<User | null> {
  if (!cookie) return null;
  const session = await auth().api.getSession({ headers: new Headers({ cookie }) });
  if (!session) return null;
  const { id, name, email, isAdmin } = session.user;
  return { id, name, email, isAdmin: isAdmin === true };
}

async function refusing<Result>(message: string, call: Promise<Result>): Promise<Result> {
  try {
    return await call;
  } catch (error) {
    throw isAPIError(error) && error.statusCode < 500 ? new Refusal("invalid", message) : error;
  }
}

export async function signInWithPassword(input: unknown, client: string): Promise<CookieHeaders> {
  const body = parseInput(
    z.object({ email: emailSchema, password: z.string().min(1, "Give your password.").max(128) }),
    input,
  );
  await limitRate("password", client);
  await limitRate("passwordOfAccount", body.email);
  const call = auth().api.signInEmail({ body, returnHeaders: true });
  return (await refusing("That address and password do not match. You can ask for a sign-in link instead.", call))
    .headers;
}

/** A link that signs in the address's owner once. Opening it uses nothing up, since mail scanners open links too. */
export async function makeSignInLink(email: string): Promise<string> {
  let link = "";
  const receive = (token: string): void => void (link = `${runtime().settings.url}/sign-in/${token}`);
  const call = auth().api.signInMagicLink({ body: { email, metadata: { receive } }, headers: new Headers() });
  await refusing("Give a mail address such as name@example.org.", call);
  return link;
}

/** Answers alike for every address, so that it reveals nobody's account. */
export async function mailSignInLink(input: unknown, client: string): Promise<void> {
  const { email } = parseInput(z.object({ email: emailSchema }), input);
  await limitRate("signInLink", client);
  const hasAccount = (await db().user.count({ where: { email } })) > 0;
  const message = signInMail(await makeSignInLink(email), SIGN_IN_LINK_MINUTES);
  await queueMail(db(), { ...message, recipient: email, cap: hasAccount ? "signIn" : "stranger" });
  runtime().wakeWorker();
}

export async function signInWithLink(token: string): Promise<CookieHeaders> {
  const call = auth().api.magicLinkVerify({ query: { token }, headers: new Headers(), returnHeaders: true });
  return (await refusing("This link has been used or has expired. Ask for a new one.", call)).headers;
}

export async function signOut(cookie: string): Promise<CookieHeaders> {
  return (await auth().api.signOut({ headers: new Headers({ cookie }), returnHeaders: true })).headers;
}
