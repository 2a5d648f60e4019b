/** A refusal if a POST that a cookie authorizes came from another site's page. Next does this only for actions. */
export function refuseOtherSite({ headers }: Request): Response | null {
  const ours = URL.parse(headers.get("origin") ?? "")?.host === headers.get("x-forwarded-host");
  return ours ? null : new Response("This request came from another site.\n", { status: 403 });
}
