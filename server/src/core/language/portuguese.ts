import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function portuguese(): Language {
  return stemmedLanguage({
    code: 'pt',
    functionWords: `o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos à às por pelo pela pelos
      pelas para com sem sob sobre entre até após desde contra durante este esta estes estas isto esse essa esses essas
      isso aquele aquela deste desta desse dessa neste nesta nesse nessa cada todo toda todos todas outro outra outros
      outras algum alguma alguns algumas nenhum nenhuma meu minha seu sua seus suas nosso nossa nossos nossas eu tu ele
      ela eles elas nós você vocês me te se lhe lhes que quem qual quais cujo cuja como quando onde porque e ou mas nem
      pois embora enquanto é são era eram foi foram ser seja sejam sido está estão estar tem têm ter há pode podem deve
      devem não sim já mais menos muito também só assim aqui`,
    determiners: `um uma uns umas do da dos das no na nas num numa ao aos à às pelo pela pelos pelas este estes cada seu sua
      seus suas meu minha nosso nossa outro outra`,
    beforeVerbs: 'se me te lhe lhes eu tu ele ela você',
    participles: { auxiliaries: 'foi foram ser sido seja sejam será serão tinha tinham', ending: /[ai]d[oa]s?$/ },
    homographs: { words: 'caso segundo', after: 'o de em por neste nesse deste desse esse qualquer' },
    wordsOfTheirOwn: 'sol mar par gás fim mês país bens meios dados',
    idioms: 'em conta, por exemplo, por meio, a partir, à medida, a serviço, de acordo, no entanto, por conta',
    nouns:
      '- > s; ão > ões ães; m > ns; al > ais; el > eis éis; ol > óis; ul > uis; il > is eis; r > res; z > zes; ês > eses',
    // Other words in -ão have one of three plurals, and stay as they are.
    plainPlurals: `ção > ções; são > sões; tão > tões; xão > xões; ião > iões; drão > drões; lão > lões; zão > zões
      pitão > pitães; ótão > ótãos; ão > ão; a > as; e > es; o > os; em > ens; al > ais; vel > veis; or > ores; z > zes`,
    verbs: `ar > a | o as amos am e es em ado ada ados adas ando ou aram ava avam ará arão arem
      er > e | o es emos em a as am ido ida idos idas endo eu eram ia erá erão erem
      ir > e | o es imos em a as am ido ida idos idas indo iu iram ia irá irão irem; car > | que quem; gar > | gue guem
      ado > | ada adas; ido > | ida idas; ivo > | iva ivas; oso > | osa osas; ico > | ica icas; eto > | eta etas
      or > | ora oras; ário > | ária árias`,
    derivations: 'abilidade > ável áveis; ibilidade > ível íveis; ação > aído aída aídos aídas ai air; al > almente',
    stressedLetters: 'áéíóúâêô',
    isRomance: true,
    affixes: 'anti multi',
  });
}
