import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function italian(): Language {
  return stemmedLanguage({
    code: 'it',
    functionWords: `il lo la i gli le l un uno una di d del dello della dei degli delle dell a ad al allo alla ai agli
      alle all da dal dallo dalla dai dagli dalle dall in nel nello nella nei negli nelle nell su sul sullo sulla sui
      sugli sulle sull con per tra fra senza verso questo questa questi queste quest quello quella quelli quelle quel
      quell ogni tutto tutta tutti tutte alcuni alcune mio mia tuo tua suo sua suoi sue nostro nostra vostro vostra loro
      io tu lui lei noi voi essi esso essa mi ti si ci c vi ne li che chi cui quale quali come quando dove perché e ed o
      oppure ma però se né mentre è sono era erano sarà sia essere ha hanno ho avere viene vengono può possono deve
      devono non più meno molto anche già solo così qui`,
  });
}
