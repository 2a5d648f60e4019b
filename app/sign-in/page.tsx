import type { ReactNode } from "react";
import { Frame } from "@/components/shell/frame";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import { askForLink, enterWithPassword } from "./actions";

export const metadata = { title: "Sign in" };

export default function SignInPage(): ReactNode {
  return (
    <Frame width="narrow">
      <PageHeader title="Sign in">Use the address that you submitted with or were invited at.</PageHeader>
      <Panel title="By mailed link">
        <Form action={askForLink} className="space-y-4">
          <Field name="email" label="Email" type="email" required autoComplete="email" />
          <SubmitButton>Mail me a link</SubmitButton>
        </Form>
      </Panel>
      <Panel title="With the administrator's password">
        <Form action={enterWithPassword} className="space-y-4">
          <Field name="email" label="Administrator's address" type="email" required autoComplete="username" />
          <Field name="password" label="Password" type="password" required autoComplete="current-password" />
          <SubmitButton tone="plain">Sign in</SubmitButton>
        </Form>
      </Panel>
    </Frame>
  );
}
