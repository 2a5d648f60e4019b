import type { ReactNode } from "react";
import { BylineFields } from "@/components/speakers/byline-fields";
import { EraseForm } from "@/components/speakers/erase-form";
import { Checkbox } from "@/components/ui/checkboxes";
import { Disclosure } from "@/components/ui/disclosure";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import { SubmitButton } from "@/components/ui/submit-button";
import type { User } from "@/lib/auth/scope";
import { readProfile } from "@/lib/speakers/profile";
import { eraseMe, saveOwnProfile } from "./actions";

export async function ProfilePanel({ user, speaks }: { user: User; speaks: boolean }): Promise<ReactNode> {
  return (
    <Panel title="Speaker profile">
      <Disclosure label="What each new proposal says about you" open={speaks}>
        <Form action={saveOwnProfile} className="space-y-4">
          <BylineFields profile={await readProfile(user)} />
          {speaks && <Checkbox name="apply">Also put it on my proposals for events still to come</Checkbox>}
          <SubmitButton tone="plain">Save profile</SubmitButton>
        </Form>
      </Disclosure>
    </Panel>
  );
}

export function DataPanel({ onTeam }: { onTeam: boolean }): ReactNode {
  return (
    <Panel title="Your data">
      <a href="/account/data" download className="button">
        Download it
      </a>
      <Disclosure label="Erase it">
        <EraseForm action={eraseMe} button="Erase my data">
          Your profile, drafts and every proposal in your name are deleted at once, from public agendas too. A talk with
          other speakers stays with them, and you are taken out of it.{" "}
          {onTeam ? "Your account stays, since you are on an event's team." : "Your account goes too."}
        </EraseForm>
      </Disclosure>
    </Panel>
  );
}
