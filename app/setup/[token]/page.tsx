import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { isSetupToken } from "@/lib/auth/set-up";
import { setUp } from "./actions";

export const metadata = { title: "Set up" };

export default async function SetupPage({ params }: PageProps<"/setup/[token]">): Promise<ReactNode> {
  const { token } = await params;
  return (
    <Frame width="narrow">
      <PageHeader title="Set up Stagedoor">
        Make the administrator&apos;s account. It can make events and organize them.
      </PageHeader>
      {(await isSetupToken(token)) ? (
        <Form action={setUp.bind(null, token)} className="panel space-y-4">
          <Field name="name" label="Name" required autoComplete="name" />
          <Field name="email" label="Email" type="email" required autoComplete="email" />
          <Field
            name="password"
            label="Password"
            type="password"
            required
            minLength={10}
            autoComplete="new-password"
            hint="At least 10 characters."
          />
          <SubmitButton>Make the account</SubmitButton>
        </Form>
      ) : (
        <EmptyState title="This link has been used or has expired.">
          Run <code>stagedoor admin-link</code> on the server for a new one.
        </EmptyState>
      )}
    </Frame>
  );
}
