import type { TermGrammar } from '../term-grammar';

export const TURKISH_TERMS: TermGrammar = {
  shapes: 'N AN NN XN NNN',
  isHeadLast: true,
  modifiers: 'bare',
  hasSuffixAfterApostrophe: true,
  beforeNouns: 'bir bu her tüm bazı birçok birkaç hangi',
  beforeVerbs: '',
  nounEndings: 'lar ler ları leri ların lerin lara lere larda lerde nın nin nun nün sı si sını sini yı yi',
  adjectiveEndings: 'sal sel lı li lu lü sız siz',
  verbEndings: `mak mek yor yorsa bilir bilirler arak erek ınız iniz unuz ünüz ız iz dır dir dur dür tır tir tur tür ılır
    ilir ulur ülür nır nir nur rır rir rur yar yer mış miş muş müş dığı diği duğu düğü tığı tiği dığında diğinde acak ecek
    acağı eceği malı meli maz mez ken ıp ip up üp yan yen ılan ilen ulan ülen nan nen ran ren dı di tı ti ldu ndu
    abilen ebilen dırlar dirler tırlar tirler ıyla iyle madan meden`,
  nameEndings: 'lar ler ı i u ü',
  fillers: `adım alt amaç an ara aracılığı arasında avantaj biçim bölüm durum fazla fikir giriş gün hal ihtiyaç insan iç
    kez kişi konu kullanım neden not olanak örnek örneğin parça sayede sayı sıra soru şekil şey taraf terim yan yaklaşım
    yardımcı yer yıl yol üzeri üzerinde sağlar eder yapar gelir verir eden etme olma olması
    değil olacak önceki sonraki aşağıdaki aynı ayrı başka belirli birden birlikte büyük diğer doğru ek farklı genel genellikle gerekli herhangi hızlı
    iki ilgili ilk iyi kolay küçük mevcut önemli sahip son tek temel üç yeni yukarıdaki yüksek ikinci üçüncü dördüncü
    dört beş özel basit kısa uzun eski güzel kötü zor benzer çeşitli tam yalnız artık şimdi henüz hemen tekrar yine
    biri birisi birbiri hepsi herkes kimse çoğu bazısı hangisi kendisi bunlar şunlar onlar neyi neye neler nere bura şura ora
    yapma`,
  generic: `ad alan araç ayar belge bilgi çözüm değer değişiklik değişken dil dizin dosya ekip fonksiyon geliştirici
    geliştirme hata içerik iş işlem işlev kod komut kullanıcı kütüphane liste metin metot modül nesne öğe özellik paket
    parametre problem program proje satır sayfa seçenek sınıf sistem sonuç sorun süre süreç sürüm şirket test tip tür
    uygulama veri yapı yapılandırma yazılım yöntem zaman`,
};
