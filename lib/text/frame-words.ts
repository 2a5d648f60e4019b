import { Vocabulary } from "./vocabulary";
import { wordsOf } from "./words";

const BY_LANGUAGE = {
  en: `talk session presentation workshop speaker author attendees audience participants introduces introduction
    explains shows describes covers discusses explores examines looks overview tour walk walkthrough learn lessons
    demonstrates demo examples tips advice practical argues considers offers gives shares account story guide basics
    helps needs takes works brings comes goes turns puts keeps means matters became new different main key common
    approach method technique tool option idea question problem challenge difficulty benefit advantage drawback limit
    reason result effect role step part kind case point aspect topic field experience practice concept detail
    build built create choose choice compare apply find handle solve improve change start begin run add allow enable
    support provide include follow depend remain stay lead reach try see understand know think look plan aim
    simple easy hard quick fast short brief small large good better useful important possible typical current
    recent future today early next further real general various suitable right long time people tell`,
  de: `vortrag referent zeigt erklärt stellt vorgestellt einführung überblick einblick beispiel bericht behandelt blick
    ansatz methode werkzeug möglichkeit frage problem vorteil grund folge rolle schritt form thema erfahrung praxis
    grundlagen einstieg tipps nutzen machen finden helfen bringen bieten brauchen entstehen funktioniert gelingt
    einfach schnell kurz klein groß gut besser neu wichtig aktuell verschieden eigene heute zukunft stand menschen`,
  es: `charla ponente muestra explica presenta introducción repaso ejemplos recorrido taller consejos demostración
    enfoque método técnica herramienta opción idea problema reto ventaja razón resultado efecto paso parte tipo caso
    forma manera tema experiencia práctica concepto crear construir elegir comparar aplicar resolver mejorar empezar
    permite ayuda ofrece lograr sirve funciona conocer aprender habrá tiene simple sencillo fácil rápido breve bueno
    nuevo útil importante posible actual distintos varios básico avanzado propio`,
  fr: `exposé conférence présente montre explique aperçu exemples atelier retour découvrir tour horizon panorama
    approche méthode technique outil idée problème défi avantage raison résultat étape partie cas façon manière sujet
    expérience pratique besoin créer construire choisir comparer résoudre améliorer permet aide propose sert fonctionne
    comprendre apprendre simple facile rapide bon nouveau utile possible actuel différents plusieurs chaque adapté`,
  it: `intervento relatore mostra spiega panoramica esempi introduzione approccio metodo strumento sfida vantaggio
    risultato passo modo esperienza creare costruire scegliere risolvere migliorare permette aiuta offre funziona
    capire imparare semplice veloce buono nuovo utile diversi`,
  pt: `palestra apresenta introdução exemplos visão reflexão abordagem ferramenta desafio vantagem jeito dicas criar
    escolher melhorar começar ajuda oferece revela entender bom novo`,
  pl: `prezentacja prelekcja prelegent pokazuje omawia przykład wprowadzenie sposób narzędzie zalety wady krok temat
    doświadczenie praktyka zbudować tworzyć wybrać pozwala pomaga działa prosty łatwy szybki dobry nowy ważny różne`,
  sk: `prednáška ukáže ukážka predstaví príklad úvod prehľad spôsob nástroj výhody skúsenosti prax vytvoriť umožňuje
    pomáha funguje potrebné jednoduchý rýchly dobrý nový dôležitý rôzne všetky`,
  ru: `доклад докладчик рассказ расскажет покажет обзор пример введение разбор подход способ метод инструмент вариант
    идея вопрос проблема задача плюсы минусы причина результат шаг часть случай тема опыт практика советы устройство
    создать сделать выбрать сравнение решить улучшить начать позволяет помогает дает работает использовать описать
    изучить понять простой быстрый хороший новый полезный важный разные несколько общий основные`,
  he: `הרצאה סקירה מציגה היכרות דוגמאות הסבר כלים דרכים שיטות אתגרים יתרונות צעדים ניסיון טיפים שימוש חדש פשוט שונים`,
  fa: `ارائه نشست جلسه سخنرانی معرفی بررسی توضیح آشنایی مروری مفهوم ابزار روش نمونه مثال راهنما استفاده کاربرد مزایا نحوه`,
  ko: `발표 소개 설명 방법 살펴 다룹 다룬 공유 경험 사례 예제 과정 이유 문제 도구 활용 사용 이용 필요 가능 기본 만들 만드 알아`,
  zh: `介紹 介绍 分享 說明 说明 演講 演讲 議程 议程 講者 讲者 如何 探討 探讨 以及 透過 通过 解析 方式 方法 實際 实际 應用 应用
    範例 案例 經驗 经验 使用 採用 采用 需要 可以 因此 問題 问题 工具 概念 基本 運作 運用 示範 認識 了解`,
  ja: `紹介 解説 説明 発表 発表者 講演 方法 事例 利用 活用 基本 概要 経験 課題 必要 可能 手法`,
};

/** Words for describing any talk. They say nothing about the subject of this one. */
export const FRAME_WORDS = new Vocabulary(wordsOf(Object.values(BY_LANGUAGE).join(" ")));
