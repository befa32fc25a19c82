import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function german(): Language {
  return stemmedLanguage({
    code: 'de',
    functionWords: `der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner keines
      dieser diese dieses diesen diesem jeder jede jedes jeden jedem alle allen aller alles welche welcher welches
      welchen welchem mein meine dein deine sein seine seinen seinem seiner seines ihr ihre ihren ihrem ihrer ihres
      unser unsere unseren unserem unserer ich du er sie es wir mich mir dich dir ihn ihm ihnen uns euch sich man wer
      was wo wie wann warum und oder aber sondern denn doch dass ob wenn weil als da damit sowie also an am ans auf aus
      bei beim bis durch für gegen hinter in im ins mit nach neben ohne seit über um unter von vom vor während wegen zu
      zum zur zwischen ist sind bin bist war waren wird werden wurde wurden worden hat haben hatte hatten kann können
      muss müssen soll sollen sollte sollten darf dürfen will wollen nicht nie auch noch nur schon sehr so dann hier
      dort dazu dabei dafür daher`,
  });
}
