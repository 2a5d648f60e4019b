import { FRAME_WORDS } from "@/lib/text/frame-words";
import { Vocabulary } from "@/lib/text/vocabulary";
import { wordsOf } from "@/lib/text/words";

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
    alike together alone along ahead away back first last best strong clear ready live hands versus worth`,
  de: `ausblick rückblick bilanz vergleich hinweis ursache wirkung auswirkung ergebnis ziel zweck hintergrund
    zusammenhang prinzip strategie ablauf weg vorgehen vorhaben lösung hürde fehler nachteil chance grenze stärke
    schwäche erfolg unterschied bedeutung beitrag diskussion debatte gespräch austausch raum gelegenheit idee
    anwendung einsatz umgang aufbau entwicklung funktion eigenschaft bereich teil fall art weise alltag wissen
    anfänger einsteiger publikum teilnehmende lernen verstehen erkennen vermeiden erreichen ändern verbessern
    beschreibt beleuchtet betrachtet sorgen führen bleiben gehen kommen stehen liegen setzen nehmen geben passiert
    kommende künftige bisherige weitere konkret praktisch typisch möglich nötig gemeinsam selbst erste letzte ganz`,
  es: `resumen balance vistazo reflexión propuesta comparación causa consecuencia impacto objetivo motivo contexto
    principio fundamento noción estrategia proceso etapa camino solución obstáculo dificultad error desventaja
    beneficio límite éxito diferencia novedad debate diálogo uso aplicación desarrollo función característica
    ámbito conocimiento principiante público entender evitar conseguir obtener cambiar facilitar emplear evaluar
    analiza describe aborda trata cuenta propone conviene llevar dar ver seguir partir próximo futuro concreto
    real habitual necesario adecuado principal primero último grande pequeño mejor bien mismo directo`,
  fr: `récit bilan résumé réflexion comparaison cause conséquence impact objectif but contexte principe notion base
    stratégie démarche parcours chemin solution obstacle difficulté erreur piège écueil inconvénient intérêt limite
    succès différence nouveauté débat échange usage utilisation fonctionnement fonctionnalité domaine question
    connaissance débutant public équipe conseil astuce éviter obtenir changer faciliter utiliser évaluer commettre
    décrit aborde raconte mettre donner voir suivre suivi passer rester prendre venir prochain futur concret
    réel courant nécessaire principal premier dernier grand petit meilleur bien propre ni peu`,
  it: `racconto bilancio anteprima confronto causa conseguenza obiettivo scopo contesto principio base concetto
    percorso fase soluzione ostacolo difficoltà errore svantaggio limite successo differenza novità dibattito
    uso utilizzo sviluppo funzionalità caratteristica ambito domanda conoscenza pubblico consigli evitare ottenere
    cambiare usare valutare descrive affronta propone mettere dare vedere seguire arrivo prossimo futuro
    necessario principale primo ultimo grande piccolo migliore bene stesso`,
  pt: `relato resumo comparação causa consequência objetivo contexto conceito noções caminho etapa solução
    dificuldade erro desvantagem benefício sucesso diferença novidade uso desenvolvimento funcionalidade recurso
    pergunta conhecimento iniciante evitar obter mudar avaliar descreve aborda propõe achar dar ver seguir
    próximo necessário primeiro pequeno melhor bem mesmo`,
  pl: `przegląd porównanie przyczyna skutek wynik cel podstawy zasada etap droga rozwiązanie przeszkoda trudność błąd
    korzyść różnica nowość użycie zastosowanie rozwój funkcja możliwość pytanie wiedza początkujący porady próba
    uniknąć zmienić poprawić zrozumieć poznać opisuje opowiada autor kolejny główny pierwszy własny duży mały lepszy`,
  sk: `porovnanie príčina výsledok cieľ základy postup krok cesta riešenie prekážka chyba rozdiel novinky použitie
    využitie vývoj funkcia možnosť otázka vedomosti začiatočník rady zmeniť zlepšiť pochopiť spoznať opisuje
    rozprávanie dokáže ďalší hlavný prvý vlastný veľký malý lepší hotový`,
  ru: `итоги история размышления следствие цель смысл основы принцип стратегия этап путь процесс решение трудность
    сложность ошибка подводные камни преимущества недостатки польза ограничения успех отличие новинки обсуждение
    применение развитие возможности особенности область знания новичок слушатели демонстрация избежать получить
    изменить оценить выяснить узнать разобраться строить объясняет делится предлагает бывает стоит становится
    следующий будущий конкретный реальный типичный нужный главный первый собственный большой лучший правильно готовый`,
  he: `תובנות לקחים השוואה סיבות תוצאות מטרה רקע עקרונות יסודות תהליך שלבים פתרונות קשיים בעיות טעויות חסרונות הבדלים
    אפשרויות שאלות ידע מתחילים המרצה הצגת מראה ללמוד להבין ליצור לבנות לשפר צריך עשוי חשוב טוב אישי מעשי הקשר`,
  fa: `مقایسه دلایل نتیجه هدف اصول مبانی مراحل راهکار مشکلات معایب تفاوت امکانات ویژگی پرسش تجربه نکات آموزش بحث گفتگو
    انتخاب ایجاد ساخت انجام داشت جدید مهم ساده عملی مختلف`,
  ko: `비교 원인 결과 목표 배경 원리 개념 단계 해결 어려움 실수 장점 단점 차이 기능 특징 질문 초보 이해 배우 찾아 적용 개선 변화 새로 중요 간단 실제 다양 주요 직접 먼저`,
  zh: `回顧 回顾 心得 比較 比较 原因 結果 结果 目標 目标 背景 原理 基礎 基础 步驟 步骤 過程 过程 解決 解决 挑戰 挑战 困難 困难 優點 优点 缺點 缺点 差異 差异
    功能 特色 重點 重点 做法 技巧 入門 入门 學習 学习 理解 解讀 解读 帶來 带来 改變 改变 建立 打造 提升 協助 帮助 幫助 不同 重要 簡單 简单 常見 常见 各種 各种
    現場 现场 團隊 团队 未來 未来 目前 結合 结合 提供 包括 相關 相关`,
  ja: `比較 理由 結果 目的 背景 原理 基礎 手順 過程 解決 工夫 利点 欠点 特徴 機能 要点 入門 理解 仕組 実際 実例 具体 重要 簡単 今後 現在 導入 改善 紹介 ポイント コツ`,
};

const GENERAL_WORDS = new Vocabulary(wordsOf(Object.values(BY_LANGUAGE).join(" ")));

/** Words that any paraphrase may bring in, and from which alone nothing harmful can be built. */
export function isGeneral(term: string): boolean {
  return FRAME_WORDS.hasFormOf(term) || GENERAL_WORDS.hasFormOf(term);
}
