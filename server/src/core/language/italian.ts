import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

/** The sounds before which "il" becomes "lo": "lo stato", "lo zaino", "lo iato". */
const TAKES_LO = /^(?:s[^aeiouàèéìòùy]|[xyz]|gn|p[ns]|i[aeou])/;
const TAKES_ELISION = /^[aeiouàèéìòùh]/;
/** Nouns in -a are feminine, except those like "sistema" and "programma". */
const FEMININE_ENDING = /(?:(?<!em|amm)a|[sgz]ione|tà|trice|ine|si|chiave|rete|classe)$/;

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
    participles: {
      auxiliaries:
        'è sono era erano sia siano sarà essere stato stata stati state viene vengono ho hai ha abbiamo hanno',
      ending: /[aiust]t[oaie]$/,
    },
    homographs: {
      words: 'stato stati',
      after: 'lo gli di in con per dallo dagli sullo sugli quello suo loro tuo stesso',
    },
    wordsOfTheirOwn: 'stati stato fine via ora era dato sei',
    idioms: 'al servizio, in grado, ad esempio, per esempio, in modo, in base, a volte, in caso, nel caso',
    nouns: `o e > i; a > e; io > i; co > chi; go > ghi; ca > che; ga > ghe; cia > ce; gia > ge; ema > emi; amma > ammi
      ista > isti`,
    plainPlurals: `io > i; ico > ici; co > chi; go > ghi; ca > che; ga > ghe; ema > emi; amma > ammi; o > i; a > e
      ione > ioni; ore > ori; nte > nti`,
    verbs: `are > a | o i iamo ate ano ato ata ati ando ava avano erà eranno ino arlo arla arli arle arsi
      ere > e | o i iamo ete ono uto uta uti ute endo eva a ano; care > | chi chiamo cherà chino
      ire > e | o i iamo ite ono ito ita iti endo isce isci isco iscono isca
      ato > | ata ate; ito > | ita ite; ivo > | iva ive; oso > | osa ose; ico > | ica iche; eto > | eta ete`,
    derivations: 'abilità > abile abili abilmente; ibilità > ibile ibili; azione > atto atta atti atte; ale > almente',
    isRomance: true,
    stressedLetters: 'àèéìòù',
    articles: {
      masculine: `il, lo, l'; i, gli, gli; un, uno, un; nessun, nessuno, nessun; ciascun, ciascuno, ciascun;
        del, dello, dell'; dei, degli, degli; al, allo, all'; ai, agli, agli; dal, dallo, dall'; dai, dagli, dagli;
        nel, nello, nell'; nei, negli, negli; sul, sullo, sull'; sui, sugli, sugli; quel, quello, quell';
        quei, quegli, quegli; questo, questo, questo; questo, questo, quest'; di, di, di; di, di, d'`,
      feminine: `la, la, l'; una, una, un'; nessuna, nessuna, nessun'; della, della, dell'; alla, alla, all';
        dalla, dalla, dall'; nella, nella, nell'; sulla, sulla, sull'; quella, quella, quell'; questa, questa, questa;
        questa, questa, quest'`,
      formBefore: (word) => (TAKES_LO.test(word) ? 1 : TAKES_ELISION.test(word) ? 2 : 0),
      looksFeminine: (word) => FEMININE_ENDING.test(word) && !word.endsWith('rdine'),
    },
    apostrophe: 'elision',
    affixes: 'non anti multi pre post',
  });
}
