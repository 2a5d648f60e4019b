import { formOf, read, redirected } from "../load/client";
import { submission } from "../load/talks";
import { COMMENT, type Data, nth, SEARCH_WORD, type System } from "./system";

/** Stagedoor's page size. pretalx's review list would show 250. */
const FIFTY_ROWS = "page_size=50";

export async function pretalxSystem({ url, seeded, ...server }, data: Data): Promise<System> {
  const login = await read(`${url}/orga/login/`, "csrfmiddlewaretoken");
  const [csrfCookie, csrf] = /pretalx_csrftoken=(\w+)/.exec(String(login.headers["set-cookie"]));
  const as = (session: string) => ({ cookie: `pretalx_session=${session}; ${csrfCookie}` });
  const post = (address: string, target: RegExp, fields: object, headers) =>
    redirected(address, target, { form: formOf({ csrfmiddlewaretoken: csrf, ...fields }), headers });

  let submitted = 0;
  /** The wizard's two steps, by a speaker who is signed in already, which spares pretalx a password hash. */
  async function submit(withPages: boolean): Promise<void> {
    const number = submitted++;
    const { title, abstract, name, biography } = submission(data.proposals, number);
    const headers = as(nth(seeded.speakers, number));
    const show = (address: string, text: string) => withPages && read(address, text, headers);
    const info = withPages
      ? await redirected(`${url}/call/submit/`, /\/info\/$/, { headers })
      : `${url}/call/submit/n${number}/info/`;
    await show(info, "abstract");
    const talk = { title, abstract, content_locale: "en", track: seeded.track, submission_type: seeded.format };
    const noFiles = { "resource-TOTAL_FORMS": 0, "resource-INITIAL_FORMS": 0 };
    const profile = await post(info, /\/profile\/$/, { ...talk, ...noFiles }, headers);
    await show(profile, "biography");
    const receipt = await post(profile, /\/me\/submissions\/$/, { name, biography }, headers);
    await show(receipt, "/call/me/submissions/");
  }

  const manage = `${url}/orga/event/call`;
  const anyProposal = "Spkr";
  const { title } = data.landmarks[0];
  return {
    ...server,
    name: `pretalx ${seeded.version}`,
    operations: {
      async agenda() {
        await read(`${url}/programme/schedule/`, "pretalx-schedule");
        await read(`${url}/programme/schedule/widgets/schedule.json`, title);
      },
      session(n) {
        const { number, title } = nth(data.landmarks, n);
        return read(`${url}/programme/talk/${seeded.sessions[number]}/`, title);
      },
      feed: () => read(`${url}/programme/schedule/export/schedule.xml`, title),
      list: () => read(`${manage}/submissions/`, anyProposal, as(seeded.organizer)),
      search: () => read(`${manage}/submissions/?q=${SEARCH_WORD}`, anyProposal, as(seeded.organizer)),
      reviewList: (n) => read(`${manage}/reviews/?${FIFTY_ROWS}`, anyProposal, as(nth(seeded.reviewers, n))),
      api: () => read(`${url}/api/events/call/submissions/`, '"abstract"', { authorization: `Token ${seeded.token}` }),
      review(n) {
        const { proposal, reviewer } = data.unreviewed[n];
        const fields = { ...seeded.mark, text: COMMENT, review_submit: "save_and_next" };
        const address = `${manage}/submissions/${seeded.proposals[proposal]}/reviews/`;
        return post(address, /\/submissions\/\w+\/reviews\/?$/, fields, as(seeded.reviewers[reviewer]));
      },
      submit: () => submit(false),
      visit: () => submit(true),
    },
  };
}
