import type { ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { LIMITS } from "@/lib/gate/screening";
import type { Profile } from "@/lib/speakers/profile";

export function BylineFields({ profile }: { profile: Profile }): ReactNode {
  return (
    <>
      <Field name="name" label="Name" required autoComplete="name" defaultValue={profile.name} />
      <Field
        name="biography"
        label="Biography"
        rows={4}
        limit={LIMITS.biography}
        defaultValue={profile.biography}
        hint="Optional. Public with a talk that is accepted."
      />
    </>
  );
}
