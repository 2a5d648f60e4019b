import type { ReactNode } from "react";
import { Checkboxes } from "@/components/ui/checkboxes";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/form-state";
import { optionsOf } from "@/components/ui/options";
import { SubmitButton } from "@/components/ui/submit-button";
import { type CardContent, LEVELS } from "@/lib/policy/card";
import type { CardPolicy } from "@/lib/policy/card-policy";

interface Props {
  action: FormAction;
  revisionId: string;
  policy: CardPolicy;
  content: CardContent | null;
}

export function CardEditor({ action, revisionId, policy, content }: Props): ReactNode {
  return (
    <Form action={action} values={{ revisionId }} className="space-y-4">
      <Field
        name="summary"
        label="Summary"
        required
        rows={3}
        limit={policy.summaryLength}
        defaultValue={content?.summary.text}
      />
      {Array.from({ length: policy.maxTakeaways }, (_, index) => (
        <Field
          key={index}
          name={`takeaway${index}`}
          label={`Takeaway ${index + 1}`}
          rows={2}
          limit={policy.takeawayLength}
          defaultValue={content?.takeaways[index]?.text}
        />
      ))}
      <Field
        name="level"
        label="Level"
        options={optionsOf(LEVELS, "Not stated")}
        defaultValue={content?.level}
        className="max-w-xs"
      />
      <Checkboxes name="topics" label="Topics" options={optionsOf(policy.topics)} defaultValue={content?.topics} />
      <SubmitButton>Save the card</SubmitButton>
    </Form>
  );
}
