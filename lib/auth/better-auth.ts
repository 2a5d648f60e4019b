import { prismaAdapter } from "better-auth/adapters/prisma";
import { betterAuth } from "better-auth/minimal";
import { magicLink } from "better-auth/plugins/magic-link";
import { type Runtime, runtime } from "@/lib/platform/runtime";

export const SIGN_IN_LINK_MINUTES = 30;

// None of better-auth's own routes is served: only the functions in this folder call it.
function configure({ db, settings, secret }: Runtime) {
  return betterAuth({
    baseURL: settings.url,
    secret,
    telemetry: { enabled: false },
    logger: { disabled: true },
    database: prismaAdapter(db, { provider: settings.postgresUrl ? "postgresql" : "sqlite", transaction: true }),
    user: { additionalFields: { isAdmin: { type: "boolean", input: false, defaultValue: false } } },
    emailAndPassword: { enabled: true, disableSignUp: true },
    // A page cannot renew a cookie while it renders, so a sign-in simply lasts its term.
    session: { expiresIn: 30 * 24 * 60 * 60, disableSessionRefresh: true },
    advanced: { cookiePrefix: "stagedoor", useSecureCookies: settings.url.startsWith("https:") },
    plugins: [
      magicLink({
        storeToken: "hashed",
        expiresIn: SIGN_IN_LINK_MINUTES * 60,
        sendMagicLink: ({ token, metadata }) => metadata?.receive(token),
      }),
    ],
  });
}

type Auth = ReturnType<typeof configure>;

const instances = new WeakMap<Runtime, Auth>();

export function auth(): Auth {
  const instance = instances.get(runtime()) ?? configure(runtime());
  instances.set(runtime(), instance);
  return instance;
}
