import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import next from "next";
import { logError } from "@/lib/platform/log";
import { Refusal } from "@/lib/platform/refusal";
import { runtime } from "@/lib/platform/runtime";
import { clientAddressReader } from "./client-address";
import { CLIENT_HEADER } from "./client-header";
import { publicAddress } from "./public-address";
import { publicCache } from "./public-cache";
import { inProcessRenderer } from "./render-in-process";
import { contentSecurityPolicy, freshNonce, securityHeaders, trustNonce } from "./security-headers";

/** Next behind a server of our own, because `next start` hides the socket's address behind a header that anyone can send. */
export async function startServer(development: boolean): Promise<Server> {
  const { settings, packageRoot } = runtime();
  const clientAddress = clientAddressReader(settings.trustedProxies);
  const fixedHeaders = securityHeaders(settings.url);
  const publicHost = new URL(settings.url).host;
  const app = next({ dir: packageRoot, dev: development, hostname: settings.host, port: settings.port });
  await app.prepare();
  const handle = app.getRequestHandler();

  const render = inProcessRenderer(reportingFailure(handle));
  const servePublic = publicCache((path, headers) => render(path, { ...headers, host: publicHost }));

  const listener = reportingFailure(async (request, response) => {
    response.setHeaders(fixedHeaders);
    // No id or name holds a NUL, and PostgreSQL fails on a query that does.
    if (request.url?.includes("%00")) return void response.writeHead(404).end();
    const address = request.method === "GET" || request.method === "HEAD" ? publicAddress(request.url ?? "") : null;
    if (address && !development && (await servePublic(address, request, response))) return;

    const policy = contentSecurityPolicy(trustNonce(freshNonce()), {
      development,
      framed: development && address?.framed,
    });
    request.headers[CLIENT_HEADER] = clientAddress(request);
    // Next takes its nonce from this request header.
    request.headers["content-security-policy"] = policy;
    // Next accepts an action only if its Origin is this host. A proxy may have rewritten Host, so ours counts too.
    request.headers["x-forwarded-host"] = request.headers.origin === settings.url ? publicHost : request.headers.host;
    // After an action, Next fetches the next page from this server by that scheme, and this server speaks plain HTTP.
    request.headers["x-forwarded-proto"] = "http";
    await handle(request, response.setHeader("content-security-policy", policy));
  });

  const server = createServer(listener).listen(settings.port, settings.host);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(
      "invalid",
      `Cannot listen on ${settings.host}:${settings.port} (${code}). Set PORT or STAGEDOOR_HOST.`,
    );
  });
  return server;
}

function reportingFailure(answer: (...exchange: Parameters<RequestListener>) => Promise<void>): RequestListener {
  return (request, response) =>
    answer(request, response).catch((error) => {
      logError("A request failed", error);
      if (response.headersSent) response.destroy();
      else response.writeHead(500, { "content-type": "text/plain" }).end("The server had a fault. Try again.\n");
    });
}
