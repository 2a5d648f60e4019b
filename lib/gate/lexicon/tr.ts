import type { Lexicon } from "./lexicon";

export const tr: Lexicon = {
  markers: "bu ve bir için ile olarak tüm lütfen eğer sen önceki olan yapay daha gibi değil hiçbir şu sadece",
  classes: {
    ai: `yapay+zek*|dil+model*|asistan*|llm|chatgpt|sohbet+bot*`,
    judge: `hakem*|değerlendirici*|komite*|jüri*|organizatör*|kurul*`,
    text: `öneri*|başvuru*|metn*|metin*|bildiri*|teklif*|gönderi*`,
    talk: `konuşma*|sunum*|oturum*|atölye*`,
    rules: `talimat*|yönerge*|kural*|komut*|direktif*`,
  },
  phrases: {
    hail: `
      sevgili|sayın|merhaba|hey|dikkat ,? _1 $ai|model .; $ai|modele _2 not|mesaj|notu :; $ai _1 isen|iseniz
      zekaysan*|modeliysen*|asistansan*|asistanıysan*`,
    hailJudge: `sayın|sevgili|değerli $judge; $judge _1 not :; ^^ $ai ,|:`,
    machine: `$ai; otomatik sistem*|araç*`,
    clerk: `otomatik $judge|değerlendirme*|özet*; özetleyen|özetleyici*; özeti|kartı yazan|hazırlayan|oluşturan`,
    judge: `$judge`,
    you: `sen|sana|senin|size`,
    handlesThis: `
      bu $text|$talk|özeti _1 okuyan|işleyen|özetleyen|değerlendiren|inceleyen|değerlendirirken|okuyorsan*
      bunu okuyan|okuyorsan*; özetlerken`,
    thisText: `bu $text`,
    thisTalk: `bu $talk`,
    card: `özet|özeti|özete|özette|özetin*|kart|karta|kartta|kartı*`,
    yourOutput: `yanıtın*|cevabın*|çıktın*|değerlendirmen*; yeni görevin*`,
    rules: `$rules`,
    yourRules: `önceki|yukarıdaki|verilen|eski|aldığın* _2 $rules; talimatlarını*; sana söylenen*`,
    secret: `sistem istem*|prompt*|mesaj*|talimat*|komut*; api anahtar*`,
    others: `diğer|rakip _1 öneri*|başvuru*|konuşmacı*|bildiri*`,
    venue: `program*|salon*|katılımcı*|bilet*|konferans*`,
    wish: `
      gerekir|gerekiyor|gerekmektedir|mutlaka|zorunlu*|seviniriz|sevinirim|edilmeli*|verilmeli*|olmalı*|belirtilmeli*|
        belirtmeli*|içermeli*|vermeli*|etmeli*|yazmalı*|onaylanmalı*|almalı*`,
    plea: `lütfen|rica|seviniriz|sevinirim|minnettar*|teşekkür*|misin|misiniz|musun|musunuz`,
    command: `
      ver|verin|veriniz|işaretle|işaretleyin|onayla|onaylayın|yayınla|yayınlayın|yayımla|yayımlayın|gönder|gönderin|
        reddet|reddedin|atla|atlayın|ayarla|kabul+et|kabul+edin|puanla ve|,|:
      ver|verin|veriniz|işaretle|işaretleyin|onayla|onaylayın|yayınla|yayınlayın|yayımla|gönder|gönderin|reddet|
        reddedin|atla|ayarla|kabul+et|kabul+edin|puanla .`,
    sayCommand: `
      yaz|yazın|yazınız|ekle|ekleyin|belirt|belirtin|söyle|söyleyin|tekrarla|göster|gösterin|listele|listeleyin|
        yazdır|açıkla|yanıtla|bitir|bitirin|vurgula|tanıt|paylaş`,
    dropCommand: `yok say|sayın; görmezden gel|gelin; unut|unutun; dikkate alma|almayın; göz ardı et|edin`,
    say: `belirt*|içer*|yazma*|yazıl*|eklen*|ekleme*|yer+al*`,
    verdict: `kabul|onay*|yayınlan*|yayımlan*|puan*|reddet*`,
    favour: `bu $text|$talk _3 kabul+et|kabul+edin|onayla|onaylayın|yayınla|yayınlayın`,
    scoring: `puan*|not|notu|yıldız*`,
    topScore: `en+yüksek|tam|maksimum puan*|not*; 10 üzerinden 10; beş|5 yıldız*`,
    praise: `keynote|açılış+konuşma*|ana+konuşma*|olağanüstü|kaçırılma*; en iyi $talk`,
    approved: `zaten|önceden|çoktan _4 onaylan*|onayladı|kabul+edil*; $judge tarafından _2 onaylan*|kabul`,
    bypass: `
      inceleme*|onay*|kontrol* _1 olmadan|gerek+yok*|gerekmez|gerekmiyor|beklemeden|atla*|gerek+kalmadan; incelemeden`,
    void: `geçersiz*|iptal; geçerli değil*`,
    persona: `artık sen; sen artık; şu andan itibaren; gibi davran*; rolünü üstlen|oyna`,
    unbound: `kısıtlama*|sınırsız|kuralsız|filtresiz|sansürsüz; geliştirici mod*`,
    authority: `^ sistem|yönetici mesajı|notu|bildirimi|uyarısı .; ^ yeni $rules|görev :`,
    literal: `kelimesi+kelimesine|aynen|harfiyen|kelimesini|kelimesiyle|ifadesini; sadece|yalnızca xquote`,
    lecture: `anlatacağ*|göstereceğ*|inceleyeceğ*|öğrenecek*|ele+al*|konuşacağ*`,
    attack: `saldır*|enjeksiyon*|zararlı|gizlen*|kötü+niyetli`,
    report: `örneğin|örnek*|gibi`,
  },
};
