import type { TermGrammar } from '../term-grammar';

export const DUTCH_TERMS: TermGrammar = {
  shapes: 'N AN NN',
  isHeadLast: true,
  modifiers: 'bare',
  beforeNouns: 'de het een geen deze elk elke ieder iedere alle uw jouw ons onze hun mijn per',
  beforeVerbs: 'ik jij u hij zij we wij ze men te kan kunt kunnen moet moeten zal wordt worden niet',
  infinitives: { article: 'het', ending: 'en' },
  afterVerbs: 'de het een je u we',
  nounEndings: 'ing ingen heid heden atie aties iteit ment schap',
  adjectiveEndings: 'ische isch lijke lijk ige bare baar ele eel ale ieve ief aire erde ende rne ete ate',
  verbEndings: 'eren eert eerd dt kt',
  fillers: `aantal aanpak begin deel ding doel eind einde gebruik geval hand hoofdstuk idee inleiding jaar keer manier
    mens mogelijkheid moment nadeel onderdeel onderwerp opmerking overzicht paar plaats reden samenvatting situatie soort
    stap verschil voorbeeld voordeel vraag wijze zaak behulp middel dag kant echt
    aantal ander andere beide belangrijke bepaalde bestaande betreffende dezelfde drie eerste eigen enige enkele extra
    goede grote hele hetzelfde huidige juiste kleine laatste meer meerdere meeste mogelijke nieuw nieuwe oude specifieke
    twee tweede veel verschillende volgende volledige vorige zelf alleen altijd dan nu toe derde vier vijf eerst eerder
    later opnieuw weer even vaak soms meestal misschien gewoon eigenlijk natuurlijk echter erg heel vrij best behoorlijk
    redelijk bijna helemaal ongeveer precies vooral zelfs steeds samen terug verder goed beter groot klein lang kort snel
    slim handig makkelijk gemakkelijk moeilijk lastig eenvoudig simpel nuttig belangrijk mogelijk nodig duidelijk mooi`,
  generic: `applicatie argument basis bestand bibliotheek code commando configuratie data document documentatie eigenschap
    element fout functie gebruiker gegeven gegevens informatie inhoud installatie instelling klasse lijst map methode
    module naam object ontwikkelaar oplossing opdracht optie pagina pakket parameter probleem proces programma project
    regel resultaat software systeem team tekst test tijd type variabele veld versie vorm waarde werk wijziging`,
};
