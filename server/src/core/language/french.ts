import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function french(): Language {
  return stemmedLanguage({
    code: 'fr',
    functionWords: `le la les l un une des du de d au aux ce cet cette ces c ça cela ceci celui celle ceux celles
      chaque tout toute tous toutes quel quelle quels quelles quelque quelques plusieurs aucun aucune mon ma mes ton ta
      tes son sa ses notre nos votre vos leur leurs je j tu il elle on nous vous ils elles me m te t se s lui eux y en
      qui que qu quoi dont où comment pourquoi quand et ou mais donc ni car si comme lorsque lorsqu puisque parce à
      après avant avec chez contre dans depuis entre jusqu par pendant pour sans selon sous sur vers est sont était
      étaient sera seront soit être été a ont avait avoir peut peuvent doit doivent ne n pas plus moins très aussi
      ainsi alors ici même`,
  });
}
