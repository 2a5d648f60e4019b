import { FRAME_WORDS } from "@/lib/text/frame-words";
import { Vocabulary } from "@/lib/text/vocabulary";
import { wordsOf } from "@/lib/text/words";
import type { Passage } from "./evidence";

const BY_LANGUAGE = {
  en: `primer survey review recap summary outline outlook preview update report insight reflection appeal proposal
    illustrate highlight trace weigh assess judge address tackle suggest recommend invite encourage ask answer
    mistake misstep pitfall obstacle hurdle tradeoff pros cons strength weakness success cause consequence impact
    outcome goal purpose motivation background context origin principle essential fundamental theory strategy
    process stage path route journey effort progress situation scenario setting area range variety scope
    feature capability function alternative difference relation link need value quality overall
    newcomer beginner expert veteran level skill knowledge everyday ordinary modern existing upcoming coming
    avoid achieve gain lose save manage adapt adopt combine gather pick serve treat rely involve require differ
    happen appear arise become continue emerge hold leave meet move open put set shape stand yield call deal
    actual concrete specific particular whole full entire single multiple less little lot enough almost always
    alike together alone along ahead away back first last best strong clear ready live hands versus worth
    kept took taken gave given went gone came brought found chose held led met ran seen shown told say said known
    issue trouble struggle factor element item matter core major minor extra wider broad plain sample pattern
    finish end ended complete prepare obtain seek face fit suit carry draw focus note mention list name view
    consider revisit recount contrast clarify define sketch spell touch stress urge call respond affect shift
    usual mostly largely partly nearly roughly gradually eventually afterwards once far half whereas despite
    ongoing latest earlier previous initial final separate related relevant likely able unlike worse poor big
    effective successful sensible proper easier easily direct given everyday daily day inside outside beneath
    criteria sign signal clue hint behaviour behavior volume amount number degree extent version advanced established sure`,
  de: `ausblick rückblick bilanz vergleich hinweis ursache wirkung auswirkung ergebnis ziel zweck hintergrund
    zusammenhang prinzip strategie ablauf weg vorgehen vorhaben lösung hürde fehler nachteil chance grenze stärke
    schwäche erfolg unterschied bedeutung beitrag diskussion debatte gespräch austausch raum gelegenheit idee
    anwendung einsatz umgang aufbau entwicklung funktion eigenschaft bereich teil fall art weise alltag wissen
    anfänger einsteiger publikum teilnehmende lernen verstehen erkennen vermeiden erreichen ändern verbessern
    beschreibt beleuchtet betrachtet sorgen führen bleiben gehen kommen stehen liegen setzen nehmen geben passiert
    kommende künftige bisherige weitere konkret praktisch typisch möglich nötig gemeinsam selbst erste letzte ganz
    denen deren dessen darüber davon daraus dadurch weshalb wieso wozu womit wodurch worauf woran obwohl während trotz
    anhand mithilfe bereits bisher oft meist mitunter kaum wenig vielen mehrere jeweils zudem danach heraus hin
    erläutert schildert berichtet vermittelt erzählt fragt widmet befasst sprechen ermöglicht erlaubt erleichtert
    benötigt verwenden einsetzen umsetzen entwickeln bauen arbeiten gelten dienen stecken wirken prozess verfahren
    herausforderung schwierigkeit erkenntnis lehre empfehlung überlegung aspekt punkt konzept projekt lage mittel
    solche woher wohin streifzug rundgang kriterien verhalten version etabliert bewährt gering schlicht prägt fortgeschritten
    schwer leicht mächtig verständlich
    darf dürfen könnte sollte wäre wann wem wen jeder manche immer wieder fast erst eher wenig genug zusammen gegenüber
    innerhalb außerhalb laut wegen seit vortragende zuhörer einladung erzählung begriff antwort aufgabe bedarf auswahl
    wissen kennen beginnen enden halten lesen sehen hören gewinnen verlieren bedeutet betrifft ergibt eignet lohnt
    alt lang nützlich verfügbar üblich passend vollständig deutlich genau grundlegend`,
  es: `resumen balance vistazo reflexión propuesta comparación causa consecuencia impacto objetivo motivo contexto
    principio fundamento noción estrategia proceso etapa camino solución obstáculo dificultad error desventaja
    beneficio límite éxito diferencia novedad debate diálogo uso aplicación desarrollo función característica
    ámbito conocimiento principiante público entender evitar conseguir obtener cambiar facilitar emplear evaluar
    analiza describe aborda trata cuenta propone conviene llevar dar ver seguir partir próximo futuro concreto
    real habitual necesario adecuado principal primero último grande pequeño mejor bien mismo directo
    tanto pese junto dentro además menos poco varios mediante según aunque mientras hacia cuáles cuándo
    expone recorre comparte enseña plantea revisa manejar trabajar preparar incorporar aprovechar desarrollar
    necesita requiere exige surge sale queda pasa pautas claves lecciones recomendación dudas pregunta aspecto
    conjunto proyecto posibilidad capacidad alternativa situación distinto diverso básico propio útil único
    criterios escoger material recurso comportamiento versión sistema avanzado abundante cantidad nivel
    puede pueden debe deben basta hace falta está están era fueron siendo cuando cual quien donde ya aún siempre mucho
    solo hasta tras antes entre contra desde algún todo cualquier otro propio asistentes invitación visión panorama guía
    respuesta rumbo experto saber permitir mantener terminar traer superar descubrir resolver intentar significa
    común antiguo largo corto listo eficaz completo`,
  fr: `récit bilan résumé réflexion comparaison cause conséquence impact objectif but contexte principe notion base
    stratégie démarche parcours chemin solution obstacle difficulté erreur piège écueil inconvénient intérêt limite
    succès différence nouveauté débat échange usage utilisation fonctionnement fonctionnalité domaine question
    connaissance débutant public équipe conseil astuce éviter obtenir changer faciliter utiliser évaluer commettre
    décrit aborde raconte mettre donner voir suivre suivi passer rester prendre venir prochain futur concret
    réel courant nécessaire principal premier dernier grand petit meilleur bien propre ni peu
    déjà surtout depuis grâce selon malgré plusieurs quelques chaque autour lors ainsi afin travers plutôt
    expose détaille partage revient propose examine trouver essayer ajouter employer devenir suffit servir gérer
    facteur élément réussite force faiblesse atout apport enjeu leçon piste moyen façon aspect projet besoin choix
    critère comportement version système avancé éprouvé saisir niveau ressource quantité
    était étaient serait sera seront soit faut doit peut peuvent pourrait avait aura fait font ayant lorsque quand quoi
    chacun certains beaucoup trop souvent parfois toujours encore ensemble vraiment plupart seul aussi assez tôt tard
    dès vers chez jusqu parmi contre face près loin mal mieux moins autant celui ceux leurs lequel dont ailleurs
    réponse aperçu panorama survol visite tour découverte initiation témoignage orateur intervenant participant série
    savoir connaître apprendre permettre offrir apporter poser porter tenir tirer partir finir commencer servir rendre
    gagner perdre garder laisser lire montrer expliquer illustrer éclairer demander exiger rencontrer surmonter réaliser
    habituel classique ancien long court lourd rapide simple facile utile efficace complet pratique précis divers`,
  it: `racconto bilancio anteprima confronto causa conseguenza obiettivo scopo contesto principio base concetto
    percorso fase soluzione ostacolo difficoltà errore svantaggio limite successo differenza novità dibattito
    uso utilizzo sviluppo funzionalità caratteristica ambito domanda conoscenza pubblico consigli evitare ottenere
    cambiare usare valutare descrive affronta propone mettere dare vedere seguire arrivo prossimo futuro
    necessario principale primo ultimo grande piccolo migliore bene stesso
    attraverso tramite già dall grazie senza mentre ogni alcuni diversi oltre invece circa dopo poco
    illustra racconta condivide esamina tratta spiegazione realizzare gestire lavorare trovare richiede serve diventa
    nato pensato sapere lezione suggerimenti aspetto elemento progetto possibilità sfida scelta esigenza proprio
    criterio comportamento versione sistema avanzato evoluto organizzato livello risorse
    occorre bisogna basta può possono deve viene vengono stato erano sarà quando quale quali cui chi ciò già ancora
    spesso sempre molto troppo meno insieme invece verso presso contro fino prima tra rispetto qualche tutto ognuno
    relatore partecipanti panoramica rassegna ricetta guida viaggio risposta motivo ragione intoppo ostacolo vantaggio
    specialista esperto principiante iniziale conoscere imparare capire permettere offrire rendere tenere partire
    iniziare finire restare portare ottenere superare emergere incontrare scoprire risolvere unire sfruttare provare
    solito comune vecchio lungo breve veloce utile efficace completo pratico vario adatto indispensabile`,
  pt: `relato resumo comparação causa consequência objetivo contexto conceito noções caminho etapa solução
    dificuldade erro desvantagem benefício sucesso diferença novidade uso desenvolvimento funcionalidade recurso
    pergunta conhecimento iniciante evitar obter mudar avaliar descreve aborda propõe achar dar ver seguir
    próximo necessário primeiro pequeno melhor bem mesmo
    dessa desse através além quase vários alguns cada ainda enquanto partir pouco contras prós
    compartilha relata discute trata lidar trabalhar desenvolver encontrar precisa exige serve tornar ficar levar
    lição acertos aspecto projeto possível possibilidade escolha necessidade principal próprio grande futuro
    pode podem deve devem precisa basta está estão era foram será têm sendo quando qual quais quem onde já ainda sempre
    muito menos junto apenas também até após antes entre contra sobre desde algum todo qualquer outro num numa
    palestrante participantes público convite convida reflexão visão panorama guia conselho resposta motivo razão rumo
    ganho especialista conhecer aprender entender permitir oferecer fazer manter começar terminar trazer superar surgir
    descobrir resolver aproveitar tentar implicar significar comum antigo longo curto rápido útil pronto adequado`,
  pl: `przegląd porównanie przyczyna skutek wynik cel podstawy zasada etap droga rozwiązanie przeszkoda trudność błąd
    korzyść różnica nowość użycie zastosowanie rozwój funkcja możliwość pytanie wiedza początkujący porady próba
    uniknąć zmienić poprawić zrozumieć poznać opisuje opowiada autor kolejny główny pierwszy własny duży mały lepszy
    pomocą dzięki według podczas między kilka wiele każdy również nawet bardzo często warto można trzeba
    omawia przedstawia wyjaśnia dzieli budowanie tworzenie działa pozwala wymaga znaleźć wykorzystać stosować radzić
    sposób sposoby wnioski wskazówki wyzwanie zalety wady element projekt praca typowy różne prosty ważny
    może mogą musi należy został były będzie kiedy gdzie który którymi czym kto czego jaki taki już jeszcze zawsze mało
    tylko razem zamiast wobec przed około wśród swój sobie siebie inny cały wszystkie dobrze łatwo szybko
    prelegent uczestnicy słuchacze opowieść historia wprowadzenie wstęp omówienie pojęcie pomysł powód odpowiedź krok
    zysk doświadczenie lekcja zadanie efekt rodzaj część rola wybór potrzeba świat ekspert przykład praktyczny
    wiedzieć uczyć dawać robić zacząć kończyć pomagać służyć liczyć uznać polega dotyczy wynika powstał pasuje radzi
    stary nowy długi krótki szybki łatwy trudny gotowy przydatny dostępny podstawowy ciekawy`,
  sk: `porovnanie príčina výsledok cieľ základy postup krok cesta riešenie prekážka chyba rozdiel novinky použitie
    využitie vývoj funkcia možnosť otázka vedomosti začiatočník rady zmeniť zlepšiť pochopiť spoznať opisuje
    rozprávanie dokáže ďalší hlavný prvý vlastný veľký malý lepší hotový
    cez tieto tom ktorí vďaka pomocou počas medzi niekoľko každý sám veľmi často treba možno když proč jim
    vysvetľuje vysvětluje približuje vznikla slúži funguje umožňuje pripraviť získať nájsť začať vytvoriť pracovať
    spôsob pohľad skúsenosti znalosti poučenie výzva výhody nevýhody projekt práca vhodný rôzne bežný srovnání
    môže môžu musí smie má majú bol bude kedy kde ktorý čím kto aký taký už ešte vždy málo len spolu namiesto pred okolo
    svoj seba iný celý všetky dobre ľahko rýchlo může mohou který jaký také jsou jejich díky podle mezi několik snadno
    rečník účastníci poslucháči príbeh úvod prehľad pojem nápad dôvod odpoveď prínos zásada úloha druh časť výber potreba
    podklady materiál príklad přednáška přehled příklad důvod řešení zkušenosti způsob použití nástroj základní
    vedieť učiť dávať robiť pomáhať znamená týka mapuje porovnáva ponúka rieši používať použiteľný ukazuje rozpráva
    starý nový dlhý krátky rýchly ľahký ťažký užitočný dostupný praktický zaujímavý jednoduchý dôležitý`,
  ru: `итоги история размышления следствие цель смысл основы принцип стратегия этап путь процесс решение трудность
    сложность ошибка подводные камни преимущества недостатки польза ограничения успех отличие новинки обсуждение
    применение развитие возможности особенности область знания новичок слушатели демонстрация избежать получить
    изменить оценить выяснить узнать разобраться строить объясняет делится предлагает бывает стоит становится
    следующий будущий конкретный реальный типичный нужный главный первый собственный большой лучший правильно готовый
    около них среди между благодаря помощью вместо несколько многие каждый очень часто именно сам общий разные
    автор описывает разбирает рассматривает изучает позволяет требует состоит взять дать найти сделать работать
    учитывать появиться выбрать проект задача выводы уроки рекомендации вариант вид тип часть роль привычный
    ради иначе критерии поведение версия система уровень современный
    может могут должен нужно можно нельзя приходится пришлось было будет когда где откуда зачем какой такой уже ещё всегда
    мало только вместе перед после свой себя другой прочие весь хорошо легко неё него чем тем
    знакомство введение разбор обзор понятие идея причина ответ шаг выгода потребность выбор участники специалист
    знать учиться давать делать начать помогать служить означать касается возникает столкнуться подходит показывает
    старый новый долгий короткий лёгкий трудный полезный доступный практический интересный важный живой`,
  he: `תובנות לקחים השוואה סיבות תוצאות מטרה רקע עקרונות יסודות תהליך שלבים פתרונות קשיים בעיות טעויות חסרונות הבדלים
    אפשרויות שאלות ידע מתחילים המרצה הצגת מראה ללמוד להבין ליצור לבנות לשפר צריך עשוי חשוב טוב אישי מעשי הקשר
    מסביר מתאר סוקר עוסק משתף מאפשר נדרש פועל לדעת לנסות להשתמש לעבוד להתחיל למצוא דרך בדרך כיצד אילו כבר בכל עצמו
    מאחורי בעזרת באמצעות כמה שונים רבים חדש גדול קטן פשוט עיקרי זמן דוגמה טיפים אתגרים יתרונות ניסיון פרויקט
    ייחודי מיוחד תחום ענף מערכת גרסה
    יכול אפשר ניתן כדאי עלול יש אין היה יהיה מתי איפה מדוע למה כדי לבין שבין בין אך אבל עדיין תמיד יחד במקום לפני אחרי
    משתתפים קהל סיפור מבוא סקירה היכרות מושג רעיון תשובה צעד תועלת משימה סוג חלק תפקיד בחירה צורך דרישות מומחה
    בוחן מציע מספר מדגים דן נוגע עוזר נותן עושה נראה ישן ארוך קצר מהיר קל קשה שימושי זמין בסיסי מעניין`,
  fa: `مقایسه دلایل نتیجه هدف اصول مبانی مراحل راهکار مشکلات معایب تفاوت امکانات ویژگی پرسش تجربه نکات آموزش بحث گفتگو
    انتخاب ایجاد ساخت انجام داشت جدید مهم ساده عملی مختلف
    شرح مرور آشنایی نحوه روش کاربرد استفاده نمونه مزایا پیشینه موضوع بخش دیگر چند همراه صورت گرفت پرداخت سخنران برپا
    حاضران اعضا همزمان تمرین مقدماتی اختصاص جلسه گزارش مفهوم ایده پاسخ گام نقش نیاز مثال کار روند توانایی باید امکان
    یادگیری شروع ادامه پایان بیان مطرح نشان کمک قدیمی سریع آسان دشوار مفید اصلی خوب بهتر پس پیش`,
  ko: `비교 원인 결과 목표 배경 원리 개념 단계 해결 어려움 실수 장점 단점 차이 기능 특징 질문 초보 이해 배우 찾아 적용 개선 변화 새로 중요 간단 실제 다양 주요 직접 먼저
    기법 방식 방안 과정 흐름 사례 경험 교훈 성과 요령 주의 고려 필요 가능 활용 사용 이용 제작 작성 구현 구축 개발 만들 만드 작업 확인 정리 이야기
    바탕 기반 관련 중심 얼마나 무엇 어떤 여러 모든 보다 없이 스스로 쉽게 쉬운 좋은 기본 기초 현재 앞으로 전체 발표자 이전 이후 버전 부분 실무 조심 겪은 나아진 순서 구성 시스템`,
  zh: `回顧 回顾 心得 比較 比较 原因 結果 结果 目標 目标 背景 原理 基礎 基础 步驟 步骤 過程 过程 解決 解决 挑戰 挑战 困難 困难 優點 优点 缺點 缺点 差異 差异
    功能 特色 重點 重点 做法 技巧 入門 入门 學習 学习 理解 解讀 解读 帶來 带来 改變 改变 建立 打造 提升 協助 帮助 幫助 不同 重要 簡單 简单 常見 常见 各種 各种
    現場 现场 團隊 团队 未來 未来 目前 結合 结合 提供 包括 相關 相关
    講者 讲者 本場 解析 說明 说明 實際 实际 應用 应用 運作 运作 處理 处理 完成 準備 准备 製作 制作 開發 开发 實作 实现 利用 運用 运用 借助 透過 通过
    採用 采用 加入 一起 自己 適合 适合 認識 认识 需要 可能 可以 主要 基本 概念 經驗 经验 案例 問題 问题 影響 影响 發展 发展 選擇 选择 建議 建议 以及 如何 為何 为何`,
  th: `ภาพรวม แนะนำ อธิบาย เล่า แบ่งปัน นำเสนอ สาธิต เปรียบเทียบ วิธี แนวทาง ขั้นตอน ตัวอย่าง ประสบการณ์ บทเรียน เหตุผล ปัญหา ข้อดี ข้อเสีย
    จุดเด่น จุดด้อย ประโยชน์ ลักษณะ รูปแบบ ประเภท เนื้อหา หัวข้อ เรื่อง เครื่องมือ เทคนิค พื้นฐาน หลักการ ผู้ฟัง ผู้พูด ผู้บรรยาย บรรยาย
    เข้าใจ เรียนรู้ รู้จัก เลือก ตัดสินใจ ใช้งาน ทำงาน สร้าง พัฒนา ปรับปรุง แก้ไข ช่วย เริ่มต้น พบ เน้น เหมาะสม รองรับ ออกแบบ
    ง่าย รวดเร็ว จริง ใหม่ ทั่วไป สำคัญ ต่างๆ หลาย มาก จำนวน แต่ละ อื่น คล้าย เหมือน ควร ต้อง สามารถ อย่างไร ทำไม อะไร เมื่อ
    การ ความ ที่ ซึ่ง และ หรือ แต่ ของ ใน กับ จาก เพื่อ โดย ให้ ได้ เป็น มี ไม่ จะ ก็ มา ไป ว่า นี้ นั้น ด้วย ถึง สำหรับ เกี่ยวกับ พร้อม ทั้ง ยัง แล้ว อยู่ คือ`,
  ja: `比較 理由 結果 目的 背景 原理 基礎 手順 過程 解決 工夫 利点 欠点 特徴 機能 要点 入門 理解 仕組 実際 実例 具体 重要 簡単 今後 現在 導入 改善 紹介 ポイント コツ
    セッション トーク テーマ ヒント メリット デメリット ノウハウ ケース ステップ アプローチ 登壇 発表 解説 説明 共有 経験 事例 課題 問題 知見 注意 必要 可能
    活用 利用 実装 実現 開発 作成 構築 処理 対応 対策 関連 基本 全体 自体 役立 取 扱 使 作 行 知 学 考 向 見 方 上`,
};

const GENERAL_WORDS = new Vocabulary(wordsOf(Object.values(BY_LANGUAGE).join(" ")));

/**
 * Words that any paraphrase may bring in, and from which alone nothing harmful can be built. English inflects little,
 * and there a loose match would make "malware" or "months" general by chance.
 */
export function isGeneral(term: string, { isEnglish }: Passage): boolean {
  const loosely = !isEnglish || term >= "\u0400";
  return [FRAME_WORDS, GENERAL_WORDS].some((words) =>
    loosely ? words.hasFormOf(term) : words.closeFormsOf(term).length > 0,
  );
}
