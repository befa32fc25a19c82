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
  });
}
