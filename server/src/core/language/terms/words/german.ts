import type { TermGrammar } from '../term-grammar';

export const GERMAN_TERMS: TermGrammar = {
  shapes: 'N AN NN NNN',
  isHeadLast: true,
  modifiers: 'bare',
  capitalisesNouns: true,
  beforeNouns: `der die das den dem des ein eine einen einem einer eines keine jede jeder jedes im am zum zur vom beim
    mit für von`,
  beforeVerbs: 'ich du wir er es man zu',
  nounEndings: '',
  adjectiveEndings: `ische ischen ischer isches liche lichen licher liches ige igen iger iges bare baren barer bares
    elle ellen eller elles ale alen aler ales ive iven iver ives`,
  verbEndings: '',
  obliqueEndings: 'en em',
  fillers: `abbildung anhang abschnitt anfang ansatz anzahl art aspekt auswirkung bedarf bedeutung begriff beispiel bezug blick
    detail ding einführung einleitung ende fall folge folgende frage gegensatz grund hilfe hinweis idee jahr kapitel lage
    laufe leute mal mensch menge moment möglichkeit nachteil rahmen regel reihe sache schritt sinn situation stelle tag
    teil thema überblick übersicht umgang unterschied vergleich verfügung verwendung vielzahl voraussetzung vorteil weg
    weise zeitpunkt ziel zusammenfassung zusammenhang zweck listing codeblock
    ander andere beide bestimmte dritte eigene einfache einige einzelne einzige entsprechende erste ganze gegebene gesamte
    gleiche große gute jeweilige kleine letzte mehrere meiste mögliche nächste neue obige richtige selbe solche
    unterschiedliche verschiedene viele vorherige weitere wenige wichtige zusätzliche zwei zweite drei`,
  generic: `änderung anforderung anwendung anweisung arbeit argument aufgabe aufruf ausdruck ausführung ausgabe befehl
    benutzer bereich beschreibung bibliothek code datei daten definition dokument dokumentation eigenschaft eingabe
    einstellung element entwickler entwicklung ergebnis fehler fehlermeldung feld form format funktion funktionalität
    implementierung information inhalt installation instanz klasse kommentar konfiguration konzept liste lösung methode
    modul name nutzer objekt operation option ordner paket parameter pfad problem programm programmierer projekt prozess
    punkt seite software sprache system team test text typ unternehmen variable verhalten version verzeichnis werkzeug
    wert wort zahl zeichen zeile zeit zugriff`,
};
