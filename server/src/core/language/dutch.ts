import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function dutch(): Language {
  return stemmedLanguage({
    code: 'nl',
    functionWords: `de het een geen deze dit die dat elk elke ieder iedere alle alles welk welke mijn jouw uw zijn haar
      ons onze hun ik jij je u hij zij ze wij we jullie me mij hem hen zich men er wie wat waar hoe wanneer waarom en of
      maar want dus als dan omdat zodat terwijl hoewel aan achter bij binnen door in met na naar naast om onder op over
      per sinds te tegen tijdens tot tussen uit van vanaf via voor zonder is ben bent was waren wordt worden werd werden
      heeft hebben heb hebt had kan kunnen kunt kun moet moeten mag mogen zal zullen zou wil willen niet nooit ook nog
      al wel zeer zo hier daar`,
    determiners: 'de een geen deze elke elk ieder iedere alle mijn jouw uw onze hun',
    beforeVerbs:
      'te ik jij hij wij we jullie kan kunt kun kunnen moet moeten wil wilt willen zal zullen zou zouden niet',
    homographs: { words: 'weg werken delen regelen', after: 'twee drie vier beide andere verschillende meerdere' },
    wordsOfTheirOwn:
      'gegevens gegeven rest pas tijdens wegens namens deels steeds reeds slechts straks rechts anders beetje',
    idioms: 'ieder geval, elk geval, de regel, in plaats, op basis, met name, deel uit*',
    nouns: `- > *en s | je jes; heid > heden; um > a; us > i; ie > ieën iën; ee > eeën; e > en; kind > kinderen
      blad > bladeren; lid > leden; schip > schepen; stad > steden; pad > paden; dag > dagen; weg > wegen; slot > sloten
      dak > daken; gat > gaten; vat > vaten; bad > baden; blad > bladen; glas > glazen; slag > slagen; hof > hoven
      l > | ltje ltjes lletje lletjes; n > | ntje ntjes nnetje nnetjes; r > | rtje rtjes rretje rretjes; w > | wtje wtjes
      m > | mpje mpjes mmetje mmetjes; ng > | nkje nkjes ngetje ngetjes; e > | etje etjes; a > | aatje aatjes
      o > | ootje ootjes; aal > | ale; eel > | ele; ief > | ieve; baar > | bare; loos > | loze; isch > | ische; ig > | ige
      lijk > | lijke; ant > | ante; ent > | ente; air > | aire; erd > | erde; end > | ende; el > | elle`,
    lookalikes: '- > e *e; pad > padden; weg > weggen; dag > daggen; vat > vatten',
    plainPlurals: `ing > ingen; heid > heden; tie > ties; je > jes; uur > uren; teit > teiten; ment > menten; eau > eaus
      a > a's; o > o's`,
    verbs: 'en > t | - et ete de te den ten d end ende * *t *d *de *te *den *ten *en',
    unchangedStems,
    unchangedVerbStems,
    shortestSingular: 5,
    apostrophe: 'suffix',
    affixes: 'gebaseerd gebaseerde niet',
    capitalize: (text) => text.replace(/^(?:ij|\p{Ll})/u, (letters) => letters.toUpperCase()),
  });
}

/**
 * Undoes the changes of spelling that an ending causes: "taken" comes from "taak" and not from "tak", "mappen" from
 * "map", and "brieven" from "brief".
 */
function unchangedStems(stem: string): string[] {
  const closed = stem.replace(/v$/, 'f').replace(/z$/, 's');
  const lengthened = closed.replace(/(?<![aeiou])([aeou])(?=[^aeiou]$)/, '$1$1');
  const isOpenSyllable = /^[^aeiouy]*[aeou][^aeiouwx]$/.test(stem);
  return isOpenSyllable ? [lengthened] : [stem, closed, lengthened, stem.replace(/(.)\1$/, '$1')];
}

function unchangedVerbStems(stem: string): string[] {
  const bare = stem.replace(/(?<=^|aan|af|in|op|uit|up|down)ge(?=...)/, '');
  return [bare, ...unchangedStems(bare), bare + bare.slice(-1), bare.replace(/([aeou])\1(?=.$)/, '$1')];
}
