/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  turbopack: { root: import.meta.dirname },
  // `npm run check` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // Addresses hold private links.
  logging: false,
  // Share metadata goes in the head for every client, since one cached page serves them all.
  htmlLimitedBots: /./,
};

export default config;
