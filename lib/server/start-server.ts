import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import next from "next";
import { logError } from "@/lib/platform/log";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { clientAddressReader } from "./client-address";
import { CLIENT_HEADER } from "./client-header";
import { contentSecurityPolicy, securityHeaders } from "./security-headers";

/** Next behind a server of our own, because `next start` hides the socket's address behind a header that anyone can send. */
export async function startServer(development: boolean): Promise<Server> {
  const { settings, packageRoot } = runtime();
  const clientAddress = clientAddressReader(settings.trustedProxies);
  const fixedHeaders = securityHeaders(settings.url);
  const publicHost = new URL(settings.url).host;
  const app = next({ dir: packageRoot, dev: development, hostname: settings.host, port: settings.port });
  await app.prepare();
  const handle = app.getRequestHandler();

  const listener: RequestListener = (request, response) => {
    const policy = contentSecurityPolicy(development);
    request.headers[CLIENT_HEADER] = clientAddress(request);
    // Next takes its nonce from this request header.
    request.headers["content-security-policy"] = policy;
    // Next accepts an action only if its Origin is this host. A proxy may have rewritten Host, so ours counts too.
    request.headers["x-forwarded-host"] = request.headers.origin === settings.url ? publicHost : request.headers.host;
    response.setHeaders(fixedHeaders).setHeader("content-security-policy", policy);
    handle(request, response).catch((error) => {
      logError("A request failed", error);
      response.destroy();
    });
  };

  const server = createServer(listener).listen(settings.port, settings.host);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(
      "invalid",
      `Cannot listen on ${settings.host}:${settings.port} (${code}). Set PORT or STAGEDOOR_HOST.`,
    );
  });
  return server;
}
