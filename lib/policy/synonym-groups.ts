/** One idea a line, in the languages that talks are given in. A paraphrase swaps these words for each other. */
export const SYNONYM_GROUPS = `
  code program software application app script código programa logiciel codice anwendung aplikacja kod kodu код программа приложение program oprogramowanie softvér programma aplicação תוכנה برنامه โค้ด โปรแกรม 程式 代码 コード 코드 קוד
  install deploy setup configure rollout instalar desplegar einrichten déployer wdrożenie nasadenie установка развертывание деплой настройка 部署 安裝 배포 설치
  contribute involved participate join volunteer mitmachen mitwirken beitragen beteiligen participar colaborar zapojiť участие вклад 貢獻 參與 기여 참여
  bug flaw vulnerability error defect weakness mistake pitfall failure faulty broken crash outage fehler lücke schwachstelle fallo falha faille erreur échec panne usterka awaria ошибка уязвимость сбой баг
  attack exploit abuse compromise breach intruder intrusion adversary threat hijack hacked angriff ataque attaque attacco atak útok атака угроза взлом
  defend defense defence countermeasure mitigate protect prevent safeguard secure harden stop schutz schützen abwehr proteger chronić zapobiegać unikać защита
  criminal crime cybercrime cybercriminal crook
  fraud scam swindle betrug estafa arnaque truffa
  steal stole theft exfiltrate
  password credential passphrase passwort zugangsdaten
  buy purchase procure
  mandatory compulsory obligatory
  bypass evade circumvent defeat sidestep escape umgehen
  fix patch repair remedy remediate resolve correct workaround beheben corregir arreglar contournement naprawić исправить
  detect spot identify discover uncover reveal expose notice recognize locate pinpoint erkennen entlarven aufdecken detectar descubrir repérer wykryć odhaliť обнаружить выявить распознать
  hide hidden conceal bury covert undetectable stealth secret invisible verbergen versteckt ocultar скрыть
  cheap inexpensive affordable cost budget price expensive spend kosten günstig teuer barato coste coût tanio koszt дешевый стоимость
  speed performance faster slow latency delay efficient optimize accelerate throughput bottleneck leistung beschleunigen rendimiento velocidad vitesse prestazioni desempenho wydajność szybkość výkon скорость производительность ускорить эффективно быстро медленно 效能 速度 高速 性能 성능 속도 빠른 ביצועים
  company business firm enterprise organization organisation corporate industry startup vendor unternehmen firma konzern empresa entreprise société azienda компания бизнес 公司 企業 会社 회사 기업 חברה شرکت
  developer programmer coder engineer entwickler desarrollador programador développeur sviluppatore desenvolvedor programista vývojár разработчик программист
  beginner newcomer novice newbie einsteiger anfänger neuling laien principiante débutant iniciante новичок начинающий 新手 初學 初心
  government state authority official agency regulator regierung staat behörde gobierno государство
  law legal regulation legislation rule policy compliance gesetz recht regel vorschrift ley loi закон правило
  money funding finance investment revenue income pay paid geld dinero argent деньги
  history past origin evolution geschichte entstehung historia histoire storia история
  test check verify validate audit inspect prüfen kontrolle probar prueba comprobar vérifier sprawdzić overiť проверка тест контролировать
  monitor observe track watch measure gauge metric métrique métrica surveillance spy überwachung messen medir superviser surveiller sledovať мониторинг следить измерить
  send sent transmit transfer deliver communicate message chat conversation senden übertragen nachricht enviar envoyer отправить передать
  store save storage persist database speichern almacenar guardar armazenar stocker salvare przechowywać хранить
  data dataset information records daten datos données dati dados dane údaje данные информация 資料 數據 数据 データ 情報 데이터 정보 נתונים מידע داده اطلاعات
  library package module framework toolkit bibliothek librería libreria biblioteca paquete pacchetto bibliothèque knižnica библиотека пакет фреймворк
  device hardware machine computer gadget laptop gerät rechner dispositivo ordenador appareil urządzenie устройство компьютер
  phone smartphone mobile handy móvil celular téléphone telefon телефон мобильный
  teach taught výučba vzdelávanie edukacja ensino formation lehre learning aprendizaje estudio education training course lesson school classroom student pupil instructor unterricht bildung schule enseñar enseigner insegnare ensinar nauka výuka učiť обучение
  child children kids young youth kinder jugend niños enfants bambini crianças dzieci deti дети
  research study science scientist academic investigate analysis analyse forschung studie untersuchen wissenschaft investigación recherche ricerca pesquisa badanie исследование анализ
  design architecture structure internals layout aufbau diseño arquitectura conception архитектура устройство
  risk danger hazard harm damage unsafe risiko gefahr schaden riesgo peligro risque rischio perigo zagrożenie ryzyko riziko риск опасность
  reduce cut lower shrink decrease decline minimize fewer senken verringern reducir réduire ridurre zmniejszyć снизить сократить уменьшить
  grow increase scale expand extend rise rising boost wachsen steigen erweitern crecer aumentar ampliar croissance essor rosnąć масштабировать рост увеличить расширить
  migrate move switch transition port upgrade replace umstieg wechsel ersetzen migrar sustituir reemplazar remplacer sostituire zastąpić переход миграция заменить
  connect integrate link combine interoperate merge verbinden conectar relier collegare ligar łączyć prepojiť связать
  image picture photo visual graphic chart plot diagram bild foto imagen gráfico wykres graf grafy visualize visualisation vizualizácia изображение график
  user customer client consumer nutzer anwender kunde usuario utilisateur utente użytkownik пользователь клиент
  team colleague collaborate cooperate zusammenarbeit equipo équipe zespół команда
  job career hiring employment profession beruf trabajo empleo карьера
  roadmap upcoming planned outlook ausblick futuro avenir планы будущее
  remove delete discard drop abandon throw scrap stopped retire entfernen löschen eliminar supprimer usunąć удалить отказаться
  write wrote written author draft schreiben verfassen escribir écrire scrivere escrever pisać писать написать
  produce generate output erzeugen erstellen herstellen generar producir générer produrre gerar tworzyć создать генерировать
  collect gather harvest scrape extract capture retrieve fetch sammeln erheben recopilar extraer récupérer raccogliere coletar zbierać собрать извлечь
  execute launch running ausführen ejecutar exécuter lancer eseguire uruchomić spustiť запуск выполнить
  release publish ship announce disclose launch veröffentlichen publicar lanzar publier rilasciare выпустить релиз
  maintain upkeep maintenance sustain wartung pflege mantener mantenimiento utrzymanie поддержка сопровождение
  reliable robust stable dependable resilient trustworthy zuverlässig fiable affidabile niezawodny odporność confiável spoľahlivý надежный надежность отказоустойчивость устойчивый
  convenient comfortable pleasant handy intuitive friendly bequem cómodo agréable comodo wygodny przyjemny łatwy удобный
  complex complicated tricky messy tedious painful cumbersome schwierig aufwendig mühsam complejo difícil złożony trudny сложный
  size huge massive giant enormous vast riesig enorme rozmiar duży duża wielki размер огромный крупный
  tiny minimal lightweight compact winzig schlank ligero léger leggero mały małych niewielki небольшой легкий
  popular widespread mainstream widely ubiquitous beliebt verbreitet répandu diffuso популярный известный
  old older legacy outdated obsolete dated traditional conventional classic veraltet klassisch herkömmlich antiguo ancien vecchio stary старый устаревший
  fake forged false misleading disinformation deceive spoof decoy manipulation fälschung falso faux фейк
  privacy private personal confidential sensitive datenschutz privatsphäre privacidad приватный персональный личный
  encrypt cryptography cipher crypto verschlüsselung kryptographie cifrado chiffrement шифрование
  web website site online internet browser webseite netz sitio strona сайт веб
  server host cloud infrastructure cluster backend сервер облако
  search query lookup suche abfrage buscar búsqueda consulta requête ricerca zapytanie поиск запрос
  document docs manual text article paper dokumentation anleitung документация
  predict forecast anticipate estimate vorhersage prognose predecir prévoir прогноз предсказать
  decide decision choice select chosen entscheiden auswahl wählen decidir escoger choisir scegliere wybór výber выбор
  modify alter edit adjust tweak customize rewrite rework refactor transform convert anpassen bearbeiten personalizar adapter изменить менять
  control govern steer orchestrate administer steuern verwalten gestionar administrar gérer piloter gestire zarządzać управлять
  game gaming play spiel juego jeu gioco jogo gra игра
  sound audio music voice speech klang musik sonido звук
  health medical patient clinical hospital gesundheit medizin salud santé
  climate environment emissions sustainable ecological klima umwelt nachhaltig
  society social citizens community civic gesellschaft bürger gemeinschaft comunidad communauté społeczność сообщество
  wireless radio wifi drahtlos funk inalámbrico
  prison jail inmate imprisoned
  bank banking banque bancaire banco financial
  language linguistic translate sprache idioma lenguaje langue linguaggio język язык
  ml ai neural learning apprentissage aprendizaje apprendimento aprendizado maschinelles машинное нейросеть
  free libre livre aberto abierto ouvert aperto open offen frei quelloffen otwarty wolny otvorený voľne открытый свободный
  file fichier arquivo archivo fichero datei plik súbor файл
  emotion feeling mood gefühl
  year annual month decade
`;
