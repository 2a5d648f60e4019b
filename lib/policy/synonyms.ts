import { Vocabulary } from "@/lib/text/vocabulary";
import { wordsOf } from "@/lib/text/words";

/** One idea a line. Everyday words of conference talks, which a paraphrase swaps for each other. */
const GROUPS = `
  code program software application app script código programa logiciel codice anwendung код программа приложение
  install deploy setup configure rollout instalar desplegar einrichten установка развертывание
  contribute involved participate join volunteer mitmachen beitragen participar colaborar участие вклад
  bug flaw vulnerability error defect weakness mistake pitfall failure fehler lücke fallo faille erreur ошибка уязвимость
  attack exploit abuse compromise breach intruder adversary threat angriff ataque attaque атака угроза
  defend defense defence countermeasure mitigate protect prevent safeguard secure stop schutz abwehr proteger защита
  fix patch repair remedy resolve
  detect spot identify discover uncover reveal notice recognize erkennen detectar обнаружить
  hide conceal bury covert undetectable stealth secret
  cheap inexpensive affordable cost budget price expensive kosten günstig barato coste coût дешевый стоимость
  speed performance faster slow latency efficient optimize accelerate leistung rendimiento velocidad скорость производительность
  company business firm enterprise organization organisation corporate industry unternehmen firma empresa entreprise azienda компания бизнес
  developer programmer coder entwickler desarrollador programador développeur sviluppatore разработчик программист
  beginner newcomer novice newbie einsteiger anfänger principiante débutant iniciante новичок начинающий
  government state authority official public agency regierung staat behörde gobierno государство
  law legal regulation legislation rule policy gesetz recht ley loi закон
  money funding finance investment revenue pay geld dinero деньги
  history past origin evolution geschichte entstehung historia histoire storia история
  test check verify validate audit prüfen probar prueba проверка тест
  monitor observe track watch measure metric surveillance überwachung messen medir
  send transmit transfer deliver communicate message
  store save storage persist database speichern almacenar хранить
  library package module framework bibliothek librería biblioteca paquete bibliothèque библиотека пакет
  device hardware machine computer gadget gerät rechner dispositivo ordenador appareil устройство компьютер
  teach education training course lesson school student unterricht bildung enseñar обучение
  research study science investigate analysis forschung studie investigación recherche исследование
  design architecture structure internals aufbau diseño arquitectura архитектура
  risk danger hazard harm risiko gefahr riesgo peligro risque риск опасность
  reduce cut lower shrink decrease minimize
  grow increase scale expand extend
  migrate move switch transition port upgrade umstieg migrar переход миграция
  connect integrate link combine interoperate
  image picture photo visual graphic bild imagen изображение
  user customer client nutzer kunde usuario utilisateur пользователь клиент
  team colleague collaborate cooperate zusammenarbeit equipo équipe команда
  job career hiring employment profession beruf trabajo empleo карьера
  roadmap upcoming planned outlook ausblick futuro avenir планы будущее
`
  .trim()
  .split("\n")
  .map((line) => wordsOf(line))
  .map((words) => ({ words, vocabulary: new Vocabulary(words) }));

/** Other words for a folded term. */
export function synonymsOf(term: string): string[] {
  return GROUPS.flatMap(({ words, vocabulary }) => (vocabulary.hasFormOf(term) ? words : []));
}
