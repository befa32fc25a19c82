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
    beforeVerbs: 'te ik jij hij wij we jullie kan kunt kun kunnen moet moeten wil wilt willen zal zullen',
    wordsOfTheirOwn: 'gegevens gegeven rest pas tijdens wegens namens',
    idioms: 'ieder geval, elk geval, de regel, in plaats, op basis',
    nouns: `- > en *en s | e *e; heid > heden; um > a; us > i; ie > ieën iën; ee > eeën; e > en; kind > kinderen
      blad > bladeren; lid > leden; schip > schepen; stad > steden`,
    verbs: 'en > t | - de te den ten d end ende * *t *d *de *te *den *ten *en',
    unchangedStems,
    shortestSingular: 5,
    apostrophe: 'suffix',
    affixes: 'gebaseerd gebaseerde niet',
    capitalize: (text) => text.replace(/^(?:ij|\p{Ll})/u, (letters) => letters.toUpperCase()),
  });
}

/** The spelling follows the syllables: "taken" is of "taak", "mappen" of "map" and "brieven" of "brief". */
function unchangedStems(stem: string): string[] {
  const bare = stem.replace(/(?<=^|aan|af|in|op|uit|up|down)ge(?=...)/, '');
  const closed = bare.replace(/v$/, 'f').replace(/z$/, 's');
  const lengthened = closed.replace(/(?<![aeiou])([aeou])(?=[^aeiou]$)/, '$1$1');
  return [
    bare,
    closed,
    lengthened,
    bare.replace(/(.)\1$/, '$1'),
    bare + bare.slice(-1),
    bare.replace(/([aeou])\1(?=.$)/, '$1'),
  ];
}
