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
  });
}
