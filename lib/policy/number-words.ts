import { wordSet } from "@/lib/text/word-set";

const SPELLINGS: [number, string][] = [
  [0, "zero null cero ноль"],
  [1, "one first single eins uno один"],
  [
    2,
    "two both second twice pair zwei beide dos deux due dois duas twee dwa dwie dva dve два две двух שני שתי שניים دو",
  ],
  [3, "three third drei tres trois tre drie trzy tri три трех שלוש שלושה سه"],
  [4, "four fourth vier cuatro quatre quattro quatro cztery štyri четыре четырех ארבע ארבעה چهار"],
  [5, "five fifth fünf cinco cinq cinque vijf pięć päť пять пяти חמש חמישה پنج"],
  [6, "six sixth sechs seis sei zes sześć šesť шесть шести שש שישה شش"],
  [7, "seven seventh sieben siete sept sette sete zeven siedem sedem семь семи שבע שבעה هفت"],
  [8, "eight eighth acht ocho huit otto oito osiem osem восемь שמונה هشت"],
  [9, "nine ninth neun nueve neuf nove negen dziewięć deväť девять תשע"],
  [10, "ten tenth decade zehn jahrzehnt diez dix dieci dez década tien dziesięć desať десять десяти עשר עשור ده"],
  [11, "eleven elf once onze undici"],
  [12, "twelve dozen zwölf doce douze dodici doze двенадцать"],
  [13, "thirteen"],
  [14, "fourteen"],
  [15, "fifteen fünfzehn quince quinze quindici пятнадцать"],
  [16, "sixteen"],
  [17, "seventeen"],
  [18, "eighteen"],
  [19, "nineteen"],
  [20, "twenty zwanzig veinte vingt venti vinte двадцать עשרים بیست"],
  [30, "thirty dreißig treinta trente trenta trinta тридцать"],
  [40, "forty vierzig cuarenta quarante quaranta quarenta сорок"],
  [50, "fifty fünfzig cincuenta cinquante cinquanta cinquenta пятьдесят"],
  [60, "sixty sechzig sesenta soixante"],
  [70, "seventy siebzig setenta"],
  [80, "eighty achtzig ochenta"],
  [90, "ninety neunzig noventa"],
  [
    100,
    "hundred hundreds century hundert hunderte cien cientos cent centaines cento centinaia cem centenas сто сотни сотен מאה מאות صد",
  ],
  [
    1e3,
    "thousand thousands tausend tausende mil miles mille milliers mila migliaia milhares tysięcy tisíc тысяча тысячи тысяч тыс אלף אלפי هزار",
  ],
  [
    1e6,
    "million millions millionen mio millón millones milione milioni milhão milhões milionów миллион миллиона миллионов миллионы млн מיליון میلیون",
  ],
  [
    1e9,
    "billion billions milliarde milliarden mrd milliard milliards miliardi bilhões миллиард миллиардов млрд מיליארד میلیارد",
  ],
  [1e12, "trillion trillions"],
];

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map(
  SPELLINGS.flatMap(([value, words]) => [...wordSet(words)].map((word) => [word, value] as const)),
);

/** These support a number in a card, but state none themselves: they are also ordinary words somewhere. */
export const LOOSE_NUMBER_WORDS = wordSet(`
  null first single both second twice pair beide third decade jahrzehnt década עשור century due tres tre tri sei sete
  sept päť otto neuf nove once elf ten tien cent cento miles mila ده שני`);
