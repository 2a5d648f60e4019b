import { cookies } from "next/headers";
import { currentUser } from "./session";
import { randomToken } from "@/lib/platform/hash";
import { runtime } from "@/lib/platform/runtime";
import { DAY, fromNow } from "@/lib/platform/time";
import { DRAFT_DAYS, type DraftOwner } from "@/lib/speakers/drafts";

const COOKIE = "stagedoor.draft";

export async function draftOwner(): Promise<DraftOwner> {
  return { user: await currentUser(), browser: (await cookies()).get(COOKIE)?.value || null };
}

/** The same for an action that saves. Only then does a visitor with no account get a cookie. */
export async function savingDraftOwner(): Promise<DraftOwner> {
  const owner = await draftOwner();
  if (owner.user) return owner;
  const browser = owner.browser ?? randomToken();
  const secure = runtime().settings.url.startsWith("https:");
  (await cookies()).set(COOKIE, browser, {
    httpOnly: true,
    sameSite: "lax",
    secure,
    expires: fromNow(DRAFT_DAYS * DAY),
  });
  return { user: null, browser };
}
