import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function turkish(): Language {
  return stemmedLanguage({
    code: 'tr',
    functionWords: `bir bu şu o bunlar şunlar onlar bunu şunu onu buna ona bunun onun bunda bundan her bazı tüm bütün
      hiç hiçbir birçok birkaç ben sen biz siz bana sana bize size benim senin bizim sizin kendi ve veya ya yahut ama
      ancak fakat çünkü eğer ise ki de da hem ne neden nasıl nerede hangi kim niçin mi mı mu mü ile için gibi kadar göre
      karşı önce sonra beri rağmen üzere olarak olan olur olup olduğu olabilir değil var yok daha en çok az sadece
      yalnızca bile zaten böyle şöyle öyle burada orada`,
  });
}
