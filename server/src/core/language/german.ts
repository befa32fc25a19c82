import type { Language } from './language';
import { stemmedLanguage } from './stemmed/index';

export function german(): Language {
  return stemmedLanguage({
    code: 'de',
    functionWords: `der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner keines
      dieser diese dieses diesen diesem jeder jede jedes jeden jedem alle allen aller alles welche welcher welches
      welchen welchem mein meine dein deine sein seine seinen seinem seiner seines ihr ihre ihren ihrem ihrer ihres
      unser unsere unseren unserem unserer ich du er sie es wir mich mir dich dir ihn ihm ihnen uns euch sich man wer
      was wo wie wann warum und oder aber sondern denn doch dass ob wenn weil als da damit sowie also an am ans auf aus
      bei beim bis durch für gegen hinter in im ins mit nach neben ohne seit über um unter von vom vor während wegen zu
      zum zur zwischen ist sind bin bist war waren wird werden wurde wurden worden hat haben hatte hatten kann können
      muss müssen soll sollen sollte sollten darf dürfen will wollen nicht nie auch noch nur schon sehr so dann hier
      dort dazu dabei dafür daher`,
    determiners: `der die das den dem des ein eine einen einem einer eines kein keine keinen keinem keiner dieser diese
      dieses diesen diesem jeder jede jedes jeden jedem im am zum zur vom beim ins`,
    beforeVerbs: 'ich du wir',
    afterCommands: `sie wir du es die das den dem ein eine einen einem diese diesen dieses dein deine deinen ihr ihre ihren
      dich dir mir mich uns euch bitte`,
    wordsOfTheirOwn: 'daten falls teils mittels anfangs rest masse busse arten bar tat ort rat',
    idioms: 'der regel, zum teil, zum beispiel, jeden fall, keinen fall, zur zeit',
    nouns: `- > e en n *e | es s ns ens *en; in > innen; nis > nisse | nissen nisses; us > usse | ussen usses
      um us a o > en; um > a; ex > izes; ix > izen; al > alien; ip > ipien
      bild > bilder | bildern; feld > felder | feldern; geld > gelder | geldern; glied > glieder | gliedern
      kind > kinder | kindern; schild > schilder | schildern; licht > lichter | lichtern; blatt > blätter | blättern
      buch > bücher | büchern; haus > häuser | häusern; land > länder | ländern; wort > wörter | wörtern
      fach > fächer | fächern; gut > güter | gütern; amt > ämter | ämtern; mann > männer | männern leute leuten
      loch > löcher | löchern; rand > ränder | rändern; band > bänder | bändern; rad > räder | rädern
      mangel > mängel | mängeln; laden > läden; schaden > schäden; hafen > häfen; boden > böden; kasten > kästen
      faden > fäden; licher > | liche lichen lichem; igter > | igte igten igtem; agter > | agte agten agtem
      ellter > | ellte ellten elltem; etzter > | etzte etzten etztem; amter > | amte amten; ener > | ene enen enem
      zender > | zende zenden; hender > | hende henden; dender > | dende denden`,
    lookalikes: `e > er em es; er > e en em es; es > e en em er; buch > buche buchen; land > lande landen
      band > bande banden; fach > fache fachen; gut > gute guten; loch > loche lochen; licht > lichte lichten`,
    plainPlurals: 'e > en; ung > ungen; ion > ionen; heit > heiten; keit > keiten; schaft > schaften; tät > täten',
    verbs: `en > e | st t est et te ten ete eten end ende enden ter tes tem eter etes *t *et *te *ten *en
      ern > ere | ert erst erte erten; eln > le | elt elst elte elten; - > | er em ere eren ste sten`,
    unchangedStems: (stem) => [withoutUmlaut(stem)],
    unchangedVerbStems: (stem) => [
      withoutUmlaut(stem),
      // Removes the "ge" of a participle or the "zu" of an infinitive, which may follow a prefix: "heruntergeladen".
      stem.replace(/(?<=^|ab|an|auf|aus|ein|hoch|unter|down|up)(?:ge|zu)(?=...)/, ''),
    ],
    derivations: 'ierung > ieren iert ierte ierten ierter iertes; keit > - e en er es; ation > ieren iert ierte ierten',
    shortestSingular: 5,
    optionalLetters: 'ß=ss',
    spellings: 'ä=ae ö=oe ü=ue ph=f tial=zial tiell=ziell',
    capitalisesNouns: true,
    affixes: 'basiert basierte basierten basierter basiertes fähig fähige spezifisch spezifische spezifischen',
  });
}

function withoutUmlaut(stem: string): string {
  return stem.replace(/[äöü](?=[^äöü]*$)/, (umlaut) => umlaut.normalize('NFD')[0]!);
}
