import type { Change } from "@/lib/ledger/change-event";
import { questionMail } from "@/lib/mail/messages";
import { queueMail } from "@/lib/mail/queue-mail";
import type { Card } from "@/lib/platform/database/types";
import { joinTopics } from "@/lib/proposals/classification";
import { speakerRows } from "@/lib/speakers/own-speakers";
import { type ProposedAction, QUESTIONS } from "./actions";

/** The only code by which anything that the model proposed takes effect. It needs a mandate or an approval to name. */
export async function executeAction(
  change: Change,
  { action, payload }: ProposedAction,
  card: Pick<Card, "id" | "proposalId" | "runContext">,
  authority: { mandateId: string } | { approvalId: string },
): Promise<void> {
  const { tx, event } = change;
  const { proposalId, runContext } = card;
  switch (action) {
    case "classify":
      await tx.proposal.updateMany({
        where: { id: proposalId },
        data: { level: payload.level, topics: joinTopics(payload.topics) },
      });
      break;
    case "publish_card":
      await tx.card.updateMany({ where: { id: card.id }, data: { approved: payload, approvedAt: change.now } });
      break;
    case "ask_speaker": {
      const { number } = await tx.proposal.findUniqueOrThrow({ where: { id: proposalId } });
      const message = questionMail(event, number, QUESTIONS[payload.question]);
      for (const { email } of await speakerRows(tx, proposalId)) {
        if (email)
          await queueMail(tx, { ...message, recipient: email, cap: "organizer", eventId: event.id, proposalId });
      }
    }
  }
  change.record({
    kind: "execution",
    proposalId,
    facts: { action, cardId: card.id, runContext, ...authority },
    record: payload,
  });
}
