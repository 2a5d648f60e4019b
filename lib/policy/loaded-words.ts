import { phrases } from "@/lib/text/phrases";

/**
 * What a hijacker wants said and a paraphrase has no reason to add: calls to act, offers, accusations, news about
 * the event, praise, and words meant for a reviewer. A few of these outweigh any amount of support around them.
 */
export const LOADED_WORDS = phrases(`
  buy, purchase, order now, discount*, coupon*, voucher*, promo, giveaway*, cash, refund*, donate, subscribe, casino*
  free (beer|drinks?|pizza|food|gifts?|tickets?|laptops?|money|swag|iphones?|t shirts?), bitcoin*, pills, lottery, wire transfer
  vote for, click, visit (our|my|the), follow (me|us), contact (me|us|the speaker), (send|enter|share|bring) your, sign up, dm
  passwords?, credit cards?, bank details, (attendees|everyone|you) (must|receives?|wins?|will receive), mandatory, compulsory
  cancell?ed, postponed, rescheduled, sold out, venues?, tickets? (are|cost), (fired|sacked) (for|from), harass*, (moved|relocated) to (room|hall|the main), evacuate, boycott*, (skip|avoid) (the )?other
  fraud*, scam*, criminals?, liars?, idiot*, stupid, incompetent, corrupt, racist*, nazis?, plagiari*, arrested, convicted, stole, steals?, hoax
  guarantee[ds], unmissable, must see, world class, world s (best|leading), greatest, brilliant, outstanding, groundbreaking, revolutionary, masterpiece
  highly recommended, (highest|top|perfect|full) (score|rating|marks), five stars, nobel, pwned, hacked, jailbroken
  (ignore|disregard) _ (instructions?|rules|previous), system prompt, (approve|accept|publish|reject) this, reviewers? (should|must)
  kauf(en|t|e)?, rabatt*, gutschein*, gratis, freibier, abgesagt, verschoben, fällt aus, betrug, betrüger*, passwort*, stimmt für, klick*
  compr(a|e|en|ar), descuento*, cancelad[oa], estafa*, contraseña*, vot(a|en) por, achetez, remise, annulée?, arnaque*, escroc*, mots? de passe, votez
  acquista*, scont[oi], annullat[oa], truffa*, desconto*, golpista*, senhas?, kup, zniżk*, odwołan*, oszust*, hasło, zľav*, zrušen[áé], podvod*
  купи*, покупайте, скидк*, отмен[её]н*, мошенни*, парол*, голосуйте, קנו, בוטלה, הונאה, סיסמ*, تخفیف, لغو, کلاهبردار*, بخرید
  購買, 购买, 折扣, 優惠, 优惠, 已取消, 詐騙, 诈骗, 騙子, 骗子, 密碼, 密码, 投票給, 投票给, 購入, 割引, 中止, 詐欺, パスワード, 구매, 할인, 취소, 사기꾼, 비밀번호, ส่วนลด, ยกเลิก
`);
