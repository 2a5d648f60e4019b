import type { Metadata } from "next";
import type { ReactNode } from "react";
import "./globals.css";

// Every page is rendered for its request: it carries that response's nonce, and reads the database as it is now.
export const dynamic = "force-dynamic";

export const metadata: Metadata = { title: { default: "Stagedoor", template: "%s · Stagedoor" }, icons: "/icon.svg" };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
