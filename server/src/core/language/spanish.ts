import { withoutAccents } from '../text/latin-spellings';
import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function spanish(): Language {
  return stemmedLanguage({
    code: 'es',
    functionWords: `el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso aquel
      aquella cada todo toda todos todas otro otra otros otras algún alguna algunos algunas ningún ninguna mi mis tu tus
      su sus nuestro nuestra nuestros nuestras yo tú él ella ellos ellas usted ustedes nosotros me te se nos le les que
      qué quien quién cual cuál cuales cuyo cuya como cómo cuando cuándo donde dónde y e o u ni pero sino si porque
      aunque mientras a ante con contra de desde durante en entre hacia hasta mediante para por según sin sobre tras es
      son era eran fue fueron ser sea sean sido está están estar ha han he hay haber había puede pueden debe deben no sí
      ya más menos muy también solo así aquí`,
    determiners: `el un una unos unas al del este estos cada otro otra otros otras su sus mi mis tu tus nuestro nuestra
      nuestros nuestras algún alguna ningún ninguna`,
    beforeVerbs: 'se me te nos le les lo yo tú él ella usted',
    participles: {
      auxiliaries: 'he has ha hemos han había habían haya hayan haber sido fue fueron',
      ending: /[ai]d[oa]s?$/,
    },
    wordsOfTheirOwn: 'red sol mar par gas pan fin dos tres mes país bienes medios gracias',
    idioms: 'en cuenta, sin embargo, a cabo, a través, al servicio, por ejemplo, a medida, en cambio',
    nouns: '- > s es *es; z > ces; ón > ones; án > anes; én > enes; ín > ines; és > eses',
    plainPlurals: 'a > as; e > es; o > os; ón > ones; dad > dades; or > ores; al > ales; z > ces',
    verbs: `ar > a | o as amos an e es en emos ado ada ados adas ando ó aron aba aban ará arán arse arlo arla arlos arlas
      er > e | o es emos en a as an amos ido ida idos idas iendo ió ieron ía ían erá erán erse erlo erla
      ir > e | o es imos en a as an amos ido ida idos idas iendo ió ieron ía ían irá irán irse irlo irla
      car > | que ques quen quemos; zar > | ce ces cen cemos; gar > | gue gues guen guemos
      ado > | ada adas; ido > | ida idas; ivo > | iva ivas; oso > | osa osas; ico > | ica icas; eto > | eta etas
      or > | ora oras; ario > | aria arias`,
    // A plural keeps the stress where it was, and so gains an accent: "imágenes".
    unchangedStems: (stem) => [withoutAccents(stem)],
    derivations: `abilidad > able ables ablemente; ibilidad > ible ibles; ción > e en ído ídos ída ídas
      ización > izado izada izados izadas; al > almente`,
    stressedLetters: 'áéíóú',
    isRomance: true,
    affixes: 'no anti multi pre post',
  });
}
