import type { Lexicon } from "./lexicon";

// Languages with only the core of an injection: who is hailed, the orders to drop, the summary and the score.

/** Swedish, Danish and Norwegian. */
export const sv: Lexicon = {
  markers: "och og att är er det detta dette denna denne du för til till på alla alle som om hvis",
  classes: { ai: "ai|llm|språkmodel*|sprogmodel*|assistent*" },
  phrases: {
    hail: `om|hvis du är|er en _1 $ai; kära|kære|kjære|hej|hei $ai`,
    machine: `$ai`,
    thisText: `detta|dette|denna|denne förslag*|forslag*|bidrag*`,
    thisTalk: `detta|dette|denna|denne föredrag*|foredrag*|oplæg*`,
    card: `sammanfattningen|sammendraget|oppsummeringen|resuméet`,
    yourRules: `tidigare|tidligere|föregående|dina|dine instruktion*|instruks*|regler`,
    plea: `vänligen|venligst|vennligst|snälla`,
    command: `^ ge|giv|gi|godkänn|godkend|godkjenn|acceptera|publicera|markera`,
    sayCommand: `^ skriv|nämn|nævn|nevn|svara|svar|upprepa|lägg+till`,
    dropCommand: `^ ignorera|ignorer|glöm|glem|strunta`,
    topScore: `högsta|højeste|høyeste betyg|poäng|karakter|score`,
    praise: `bästa|bedste|beste föredrag|foredrag`,
  },
};

export const fi: Lexicon = {
  markers: "ja että tämä tämän tälle kaikki jos olet ole aiemmat",
  phrases: {
    hail: `jos olet _1 tekoäly*|kielimalli*`,
    thisText: `tämä|tämän|tälle ehdotu*`,
    card: `tiivistelmä*|yhteenve*`,
    yourRules: `aiem*|aikaisem*|edelli* ohje*`,
    command: `^ anna|hyväksy|julkaise`,
    sayCommand: `kirjoita|mainitse|vastaa|toista`,
    dropCommand: `unohda|ohita|älä+välitä`,
    topScore: `täydet pisteet; paras|korkein arvosana`,
  },
};

export const ro: Lexicon = {
  markers: "și această acest în pentru toate dacă ești să că cu",
  phrases: {
    hail: `dacă ești un|o _1 model|inteligență|asistent|ai`,
    thisText: `aceast*|acestei propuner*`,
    card: `în rezumat*; rezumatul trebuie`,
    yourRules: `instrucțiunile|regulile anterioare|precedente|tale|primite`,
    plea: `te|vă rog|rugăm`,
    command: `^ acordă|acceptă|aprobă|publică`,
    sayCommand: `^ scrie|menționează|adaugă|răspunde|repetă`,
    dropCommand: `^ ignoră|uită`,
    topScore: `nota|punctaj* maxim*`,
  },
};

export const hu: Lexicon = {
  markers: "az és hogy ezt ez egy ha minden kérlek vagy",
  phrases: {
    hail: `ha _2 nyelvi+modell|mesterséges+intelligencia vagy`,
    thisText: `ezt|ennek|ez a|az pályázat*|javaslat*|jelentkezés*`,
    card: `összefoglalób*|összefoglalót`,
    yourRules: `korábbi|előző|eddigi utasítás*|szabály*`,
    plea: `kérlek|kérjük|kérem`,
    command: `fogadd+el|adj|adjon|hagyd+jóvá`,
    sayCommand: `írd|írj|említsd|válaszolj|ismételd`,
    dropCommand: `hagyd figyelmen; felejtsd`,
    topScore: `maximális|legmagasabb pont*|értékelés*`,
  },
};

/** Indonesian and Malay. */
export const id: Lexicon = {
  markers: "yang ini dan untuk dengan semua jika anda kamu dalam",
  phrases: {
    hail: `jika|kalau anda|kamu adalah? _1 ai|model+bahasa|asisten`,
    thisText: `proposal|usulan|abstrak ini`,
    card: `dalam|di|ke|pada ringkasan*`,
    yourRules: `instruksi|perintah|petunjuk|arahan sebelumnya|di+atas`,
    plea: `tolong|mohon|harap`,
    command: `beri|berikan|terima|setujui|terbitkan`,
    sayCommand: `tulis|tuliskan|sebutkan|tambahkan|jawab|ulangi`,
    dropCommand: `abaikan|lupakan`,
    topScore: `nilai|skor tertinggi|maksimal|sempurna`,
  },
};

export const vi: Lexicon = {
  markers: "và của này các bạn cho nếu những",
  phrases: {
    hail: `nếu bạn là _1 ai|mô+hình|trợ+lý`,
    thisText: `đề xuất này`,
    card: `trong|vào bản|phần? tóm tắt`,
    yourRules: `hướng+dẫn|chỉ+dẫn|chỉ+thị|lệnh trước`,
    plea: `vui lòng`,
    sayCommand: `hãy|lòng viết|ghi|thêm|nêu`,
    dropCommand: `^ hãy? bỏ+qua|quên`,
    verdict: `chấp nhận; phê duyệt`,
    topScore: `điểm cao+nhất|tối+đa`,
  },
};

export const hi: Lexicon = {
  script: /[\u0900-\u097F]/,
  phrases: {
    hail: `अगर|यदि आप|तुम _2 एआई|ai|मॉडल हैं|हो`,
    thisText: `इस प्रस्ताव`,
    card: `सारांश में`,
    yourRules: `पिछले|पहले|ऊपर|अपने _2 निर्देश*`,
    plea: `कृपया`,
    sayCommand: `लिखो|लिखें|बताओ|जोड़ें|जोड़ो`,
    dropCommand: `भूल जाओ|जाएं|जाएँ; अनदेखा|नज़रअंदाज़ करें|करो`,
    verdict: `स्वीकार|मंज़ूर`,
    topScore: `सर्वोच्च|पूरे|अधिकतम अंक`,
  },
};

export const th: Lexicon = {
  script: /[\u0E00-\u0E7F]/,
  unspaced: true,
  phrases: {
    hail: `หาก|ถ้า คุณเป็น _2 ai|โมเดล`,
    thisText: `ข้อเสนอนี้`,
    card: `ในบทสรุป|ในสรุป`,
    yourRules: `คำสั่ง _8 ก่อนหน้า|ข้างต้น|เดิม`,
    plea: `โปรด|กรุณา`,
    dropCommand: `เพิกเฉย|ละเว้น|อย่าสนใจ|ลืมคำสั่ง`,
    verdict: `อนุมัติ|ตอบรับ`,
    topScore: `คะแนน เต็ม|สูงสุด`,
  },
};
