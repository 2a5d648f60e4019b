import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOrganizer } from "@/app/_lib/session";
import { MarkedText } from "@/components/proposals/marked-text";
import { EraseForm } from "@/components/speakers/erase-form";
import { TalkBadges } from "@/components/speakers/talk-badges";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { counted } from "@/lib/platform/format";
import { peopleWith } from "@/lib/speakers/list-speakers";
import { withDetails } from "@/lib/speakers/speaker-details";
import { eraseSpeaker } from "../actions";
import { CommitteeAnswers } from "../committee-answers";

export const metadata = { title: "Speaker" };

export default async function SpeakerPage({ params }: PageProps<"/organize/[slug]/speakers/[id]">): Promise<ReactNode> {
  const { slug, id } = await params;
  const scope = await requireOrganizer(slug);
  const person = (await withDetails(await peopleWith(scope, { id })))[0] ?? notFound();
  const { name, email, verified, biography, answers, talks } = person;
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader title={<MarkedText text={name} />}>
        {email ? `${email} (${verified ? "verified" : "not verified"})` : "No address"}
      </PageHeader>
      {(biography || answers.length > 0) && (
        <Panel title="About them">
          <p dir="auto" className="whitespace-pre-wrap empty:hidden">
            <MarkedText text={biography} />
          </p>
          <CommitteeAnswers slug={slug} answers={answers} />
        </Panel>
      )}
      {talks.length > 0 && (
        <Panel title="Their proposals">
          {talks.map((talk) => (
            <div key={talk.id} className="space-y-3 border-t border-line pt-4">
              <p>
                <Link href={`/organize/${slug}/proposals/${talk.id}`} className="link me-2 font-medium">
                  <bdi>
                    <MarkedText text={talk.title} />
                  </bdi>
                </Link>
                <TalkBadges talk={talk} />
              </p>
              {verified && !talk.verified && (
                <p className="text-sm text-muted">Sent with this address, but its owner has not claimed it.</p>
              )}
              <CommitteeAnswers slug={slug} answers={talk.answers} />
            </div>
          ))}
        </Panel>
      )}
      <Panel title="Erase this speaker">
        <EraseForm action={eraseSpeaker.bind(null, slug)} values={{ speakerId: person.id }} button="Erase their data">
          This reaches {counted(talks.length, "proposal")} and every release, at once. A proposal that is theirs alone
          is deleted, with its reviews and its place in the schedule. One with other speakers stays without them.
        </EraseForm>
      </Panel>
    </div>
  );
}
