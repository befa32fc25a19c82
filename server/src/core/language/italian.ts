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
    determiners: `il i un uno una del dello della dei degli delle dell al allo alla ai agli alle all dal dalla dai dalle nel
      nello nella nei negli nelle nell sul sulla sui sulle ogni questo questa questi queste`,
    beforeVerbs: 'si mi ti ci vi ne io tu lui lei chi',
    wordsOfTheirOwn: 'stati stato fine via ora era dato sei',
    idioms: 'al servizio, in grado, ad esempio, per esempio, in modo, in base, a volte, in caso, nel caso',
    nouns: `io > i ii; co > chi ci; go > ghi gi; ca > che; ga > ghe; cia > ce cie; gia > ge gie; ema > emi; amma > ammi
      ista > isti iste; o > i; a > e; one > oni; ore > ori; nte > nti; ine > ini; ale > ali; e > *i`,
    verbs: `are > a | o i iamo ate ano ato ata ati ando ava avano erà eranno ino arlo arla arli arle arsi
      ere > e | o i iamo ete ono uto uta uti ute endo eva a ano; care > | chi chiamo cherà chino
      ire > e | o i iamo ite ono ito ita iti endo isce isci isco iscono isca
      ato > | ata ate; ito > | ita ite; ivo > | iva ive; oso > | osa ose; ico > | ica iche; eto > | eta ete`,
    // Most nouns in -e have this plural, but it is never written for one: "file" stays as it is.
    unchangedStems: (stem) => [stem],
    derivations: 'abilità > abile abili abilmente; ibilità > ibile ibili; azione > atto atta atti atte; ale > almente',
    inflectsOnlyForNumber: true,
    apostrophe: 'elision',
    affixes: 'non anti multi pre post',
  });
}
