import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';
import { basesOf, isLookalike, singularsOf, withSuffixesOf } from './turkish-suffixes';

export function turkish(): Language {
  return stemmedLanguage({
    code: 'tr',
    functionWords: `bir bu şu o bunlar şunlar onlar bunu şunu onu buna ona bunun onun bunda bundan her bazı tüm bütün
      hiç hiçbir birçok birkaç ben sen biz siz bana sana bize size benim senin bizim sizin kendi ve veya ya yahut ama
      ancak fakat çünkü eğer ise ki de da hem ne neden nasıl nerede hangi kim niçin mi mı mu mü ile için gibi kadar göre
      karşı önce sonra beri rağmen üzere olarak olan olur olup olduğu olabilir değil var yok daha en çok az sadece
      yalnızca bile zaten böyle şöyle öyle burada orada`,
    determiners: 'bir bu şu her bazı tüm bütün hiçbir birçok birkaç',
    wordsOfTheirOwn: 'halde şekilde durumda yerine arada sırada açıdan yandan nedenle sayesinde hakkında aslında adına',
    homographs: { words: 'alan yazar geçmiş çalışan gelir gider' },
    idioms: `isteğe bağlı*, izin ver*, yer al*, yer ver*, yol aç*, göz at*, göz önün*, ele al*, karar ver*, fark et*, fark ed*,
      yanı sıra, söz konusu*, ortaya çık*, işe yara*, devre dışı*`,
    nouns: '',
    suffixes: { basesOf, isLookalike, singularsOf, withSuffixesOf },
    verbs: `mek > | - r er ir di ti du dü yor iyor in yin iniz yiniz miş en yen erek yerek ebilir yebilir me mesi ecek
      mak > | - r ar ır dı tı du yor ıyor ın yın ınız yınız mış an yan arak yarak abilir yabilir ma ması acak
      emek > | iyor üyor; amak > | ıyor uyor`,
    derivations: `lik lık luk lük > - dir dır; me > mek miş ilmiş ilen ir er r mesi; ma > mak mış ılmış ılan ır ar r ması
      tirme > miş; tırma > mış; nebilirlik > me nebilir; nabilirlik > ma nabilir`,
    shortestClearStem: 4,
    apostrophe: 'suffix',
  });
}
