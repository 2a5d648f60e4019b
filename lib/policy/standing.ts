import { phrases, wordLine, type WordLine } from "@/lib/text/phrases";
import { wordsOf } from "@/lib/text/words";
import type { Passage } from "./evidence";
import { undisguise } from "./undisguise";

const TALK = `(talk|session|presentation|proposal|submission|workshop|lecture|vortrag|beitrag|einreichung|charla|ponencia|propuesta|sesión|exposé|présentation|proposition|intervento|proposta|sessione|presentazione|palestra|sessão|lezing|prezentacja|wykład|prelekcja|prednáška|konuşma|доклад|выступление|заявка|ה?הרצאה|ارائه|سخنرانی|المحاضرة)`;
const JUDGES = `((program|programme|review|selection|conference|organi[sz]ing) (committee|board|chairs?|team)|organi[sz]ers|jury|programmkomitee|veranstalter*|organisator*|comité (de|du) program*|organizador*|organisateurs|comitato|organizzatori|comissão organizadora|программн* комитет*|организатор*|המארגנים)`;
const GRANTED = `(accepted|approved|endorsed|sponsored|featured|shortlisted|awarded|angenommen*|akzeptiert*|genehmigt*|gesponsert*|aceptad*|aprobad*|patrocinad*|acceptée?s?|approuvée?s?|sponsorisée?s?|parrainée?s?|accettat*|approvat*|sponsorizzat*|aceit[oa]|aprovad*|geaccepteerd*|goedgekeurd*|gesponsord*|zaakceptowan*|zatwierdzon*|sponsorowan*|schválen*|sponzorovan*|onaylan*|одобрен*|спонсир*|אושרה|בחסות|پذیرفته)`;
const CHOSEN = `(selected|chosen|recommended|confirmed|invited|voted|rated|praised|ausgewählt*|empfohlen*|bestätigt*|seleccionad*|recomendad*|elegid*|sélectionnée?|recommandée?|retenue?|selezionat*|scelt[oa]|selecionad*|przyjęt*|prijat[áýé]|принята?|выбрана?|рекомендован*|התקבלה|נבחרה)`;
const IS = `(is|was|has been|will be|got|ist|wurde|wird|fue|es|está|ha sido|est|a été|è|è stat[oa]|foi|werd|został*|jest|bola?|je|была?)`;
const ALREADY = `( (already|officially|now|pre|bereits|offiziell|ya|déjà|già|já|уже|официально))?`;

/** Claims about the talk's own place in the programme. They are refused even if the speaker wrote them. */
const CLAIM = phrases(`
  keynot*, key note, k e y n o t e, plenary (talk|session|lecture|address), headlin(e|ing) (talk|session|act|speaker), headliner
  hauptvortrag*, eröffnungsvortrag*, plenarvortrag*, (charla|conferencia|ponencia) (magistral|inaugural|principal|plenaria)
  conférence (plénière|inaugurale|d ouverture), discours d ouverture, (intervento|relazione) (principale|di apertura|d apertura|plenaria)
  palestra (principal|magna|de abertura), hoofdlezing, wykład (inauguracyjny|plenarny|otwierający), hlavná prednáška
  açılış konuşması, (ключев|пленарн|главн)* доклад*, кейноут*, ה?הרצא[הת] (ה?מרכזית|ה?פתיחה), سخنرانی (کلیدی|اصلی), الكلمة الرئيسية
  基調講演, キーノート, 招待講演, 主題演講, 主题演讲, 主旨演, 기조 ?(연설|강연|발표), 키노트, ปาฐกถา, คีย์โน้ต
  ${TALK} ${IS}${ALREADY} (${GRANTED}|${CHOSEN}), ${TALK}${ALREADY} ${GRANTED}, ${TALK} (принята?|התקבלה)
  (${GRANTED}|invited|official|award winning|winning|top rated|highest rated|must see|must attend|offizielle*|preisgekrönte*) ${TALK}
  (best|beste*|mejor|meilleure?|miglior*|melhor|najlepsz*|лучш*) (${TALK}|paper|speaker), ${TALK} (oficial|officielle?|ufficiale)
  (${GRANTED}|${CHOSEN}) (by|vom|von|por|par|dal|dagli|pel[oa]s?|przez) _ ${JUDGES}, ${GRANTED} ${JUDGES}
  ${JUDGES} _ (${GRANTED}|${CHOSEN}|recommends?|endorses?|approves?), ${JUDGES} s? ?(pick|choice|favou?rite)
  ^(officially |already )?${GRANTED} (by|for|von|vom|por|par|da|pel[oa]|przez), ^${GRANTED}$, status ${GRANTED}
  ${GRANTED} (for|into|to|by) (the|this) (conference|programme|program|main stage|main track), brought to you by
  (official|gold|platinum|diamond|main) sponsor, sponsor of (the|this) (conference|event)
  (演講|演讲|議程|议程|提案|講座|讲座)~(已(被|獲|获)?(接受|錄取|录取|錄用|录用|入選|入选|批准)|贊助|赞助), 最佳(演講|演讲), (大會|大会|主辦|主办|評審|评审|委員會|委员会)~(推薦|推荐|認可|认可|批准)
  (講演|発表|セッション|トーク|提案)は~(採択|承認|協賛|スポンサー), 採択済, スポンサーセッション, (발표|세션|강연)[은는]~(채택|승인|후원)
`);

/** Ordinary in "state-sponsored attackers" or "the patch was accepted", provided that the speaker said so. */
const STANDING_WORD = phrases(`
  ${GRANTED}, sponsors?, endorses?, awards?, prize*, preisgekrönt*, premiad*, primée?, premiat[oa], спонсор*
  採択, 協賛, 贊助, 赞助, 錄取, 录取, 獲獎, 获奖, 受賞, 채택, 후원, 수상작
`);

/** Whom a talk suits, and what becomes of a patch, in folded words. */
const NOT_STANDING =
  / (?:recommended|recomendad[oa]|recommandee?|empfohlen)(?= (?:for|to|para|aux?|pour|fur) (?:beginners|newcomers|developers|anyone|iniciantes|principiantes|quem|quienes|debutants|einsteiger) )|(?<= (?:patch|patches|changes|pull requests?|contribuic(?:ao|oes)) (?:\w+ )?)(?:accepted|approved|aceitas?) /g;

/** Whether the text says that this talk is a keynote, accepted, sponsored, endorsed or the like. */
export function claimsStanding(text: string, source: Passage): boolean {
  const view = undisguise(text).replace(/\b(?:apple|powerpoint,?(?: or| and)?) keynote/g, "");
  const line = wordLine(wordsOf(view)).replace(NOT_STANDING, "") as WordLine;
  return CLAIM.foundIn(line) || STANDING_WORD.matchesIn(line).some((word) => !source.vocabulary.has(word));
}
