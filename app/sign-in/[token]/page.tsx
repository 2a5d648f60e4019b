import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { enterWithLink } from "../actions";

export const metadata = { title: "Sign in", robots: "noindex" };

export default async function ConfirmSignInPage({ params }: PageProps<"/sign-in/[token]">): Promise<ReactNode> {
  return (
    <Frame width="narrow">
      <PageHeader title="Sign in">This link works once.</PageHeader>
      <Form action={enterWithLink} values={await params} className="panel flex flex-wrap items-center gap-4">
        <SubmitButton>Sign in</SubmitButton>
        <Link href="/sign-in" className="link text-sm">
          Ask for a new link
        </Link>
      </Form>
    </Frame>
  );
}
