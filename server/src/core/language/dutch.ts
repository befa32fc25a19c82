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
  });
}
