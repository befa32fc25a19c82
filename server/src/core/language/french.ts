import { wordSet } from '../text/fold';
import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

/** Nouns that end in -e are mostly feminine, but these are not. "Page" and "image" are, despite their ending. */
const MASCULINE_ENDINGS = 'age ège isme ème gramme phone aire toire cle ôle mètre ompte exte erme ervice odule oupe';
const MASCULINE_WORDS = wordSet('code site type nombre modèle domaine');
const FEMININE_WORDS = wordSet('page image');

function looksFeminine(word: string): boolean {
  const singular = word.replace(/s$/, '');
  if (FEMININE_WORDS.has(singular)) return true;
  if (MASCULINE_WORDS.has(singular) || MASCULINE_ENDINGS.split(' ').some((ending) => singular.endsWith(ending)))
    return false;
  return /(?:e|[stx]ion|té|clé|aison)$/.test(singular);
}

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
    determiners: `un une des du au aux ce cet cette ces chaque quelques plusieurs aucun aucune mon ma mes ton ta tes son
      sa ses notre nos votre vos leurs`,
    beforeVerbs: 'je j tu il elle on ils elles ne n se s me te qui',
    participles: { auxiliaries: 'ai a avons avez ont avait avaient avoir été', ending: /ée?s?$/ },
    wordsOfTheirOwn: 'cas cours fonds temps fois mois sens frais données droits but pas sas',
    idioms: `au service, en service, hors service, en compte, en charge, en place, en effet, en train, au cours, en cours,
      par exemple, par rapport, à mesure, en mesure, en fonction, au sein, à partir, en oeuvre`,
    nouns: '- > s; au > aux; al ail > aux; eu > eux; ou > oux',
    plainPlurals:
      'eau > eaux; e > es; é > és; eur > eurs; on > ons; ent > ents; ier > iers; et > ets; at > ats; el > els',
    verbs: `er > e | es ons ez ent é ée és ées ait aient ant era eront erez erait; ger > | geons geait geant
      ir > it | is issons issez issent i ie ies issant ira iront; re > | s ons ez ent u ue us ues ant
      é > | ée ées; if > | ive ives; eux > | euse euses; el > | elle elles; al > | ale ales; ant > | ante antes
      ent > | ente entes; eur > | euse euses; teur > | trice trices; ier > | ière ières; ien > | ienne iennes`,
    derivations: `abilité > able ables ablement; ibilité > ible ibles; action > ait aite aits aites aire
      ant > e es ent er é ée és ées; al ale > alement`,
    optionalLetters: 'œ=oe æ=ae',
    spellings: 'évè=évé aît=ait oît=oit oût=out clef=clé',
    isRomance: true,
    articles: {
      masculine: `le, l'; du, de l'; au, à l'; ce, cet; mon, mon; ton, ton; son, son; nouveau, nouvel; beau, bel; de, d'; que, qu';
        lorsque, lorsqu'; puisque, puisqu'; ne, n'; se, s'; je, j'`,
      feminine: "la, l'; de la, de l'; à la, à l'; ma, mon; ta, ton; sa, son",
      // The spelling does not show whether an h is mute.
      formBefore: (word) => (word.startsWith('h') ? undefined : Number(/^[aeiouàâéèêîô]/.test(word))),
      looksFeminine,
    },
    apostrophe: 'elision',
    affixes: 'non anti multi sous post',
  });
}
