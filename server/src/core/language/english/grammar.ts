import { isWordAt } from '../../text/characters';
import { isAcronym, wordSet } from '../../text/fold';

const FUNCTION_WORDS = wordSet(`
  a about above after again against all also although am among an and any are as at be because been before being below
  between both but by can cannot could did do does doing done down during each either else every few for from had has
  have having he her here hers him his how i if in into is it its just many may me might more most much must my neither
  no nor not now of off on once only onto or other our ours out over own per same shall she should since so some such
  than that the their theirs them then there these they this those though through to too under unless until up upon us
  very via was we were what when where whether which while who whom whose why will with within without would yes yet
  you your yours`);

const LONGEST_FUNCTION_WORD = Math.max(...Array.from(FUNCTION_WORDS, (word) => word.length));

/** `word` is in lower case. */
export function isFunctionWord(word: string): boolean {
  return word.length <= LONGEST_FUNCTION_WORD && FUNCTION_WORDS.has(word);
}

/** The first form is the one to write; all of them are read. */
const IRREGULAR_PLURALS = new Map(
  `person:people,persons child:children man:men woman:women mouse:mice foot:feet tooth:teeth goose:geese
  index:indexes,indices vertex:vertices,vertexes matrix:matrices appendix:appendices,appendixes criterion:criteria
  phenomenon:phenomena schema:schemas,schemata formula:formulas,formulae corpus:corpora radius:radii axis:axes
  automaton:automata,automatons quiz:quizzes leaf:leaves life:lives half:halves shelf:shelves knife:knives
  wife:wives thief:thieves wolf:wolves hero:heroes echo:echoes potato:potatoes tomato:tomatoes veto:vetoes
  epoch:epochs alias:aliases canvas:canvases bias:biases gas:gases lens:lenses atlas:atlases`
    .split(/\s+/)
    .map((entry) => entry.split(/[:,]/))
    .map(([singular, ...plurals]) => [singular!, plurals]),
);

/** With an s they are another word: "news", "https", "its". */
const WITHOUT_PLURAL = wordSet('new http io cor mean thank len serie specie it hi ha wa doe her our your their ye');

/** The plurals of a word or phrase, the usual one first. None if it is plural already, or does not end in a word. */
export function pluralsOf(term: string): string[] {
  const preposition = term.indexOf(' of ');
  if (preposition > 0) return pluralsOf(term.slice(0, preposition)).map((head) => head + term.slice(preposition));
  let start = term.length;
  while (isWordAt(term, start - 1)) start--;
  const last = term.charCodeAt(term.length - 1) | 32;
  if (term.length - start < 2 || last < 97 || last > 122) return [];

  const word = term.slice(start);
  const lower = word.toLowerCase();
  if (word !== lower && isAcronym(word)) return [term + 's'];
  const irregular = IRREGULAR_PLURALS.get(lower);
  if (irregular) return irregular.map((plural) => term.slice(0, start + 1) + plural.slice(1));
  switch (lower[lower.length - 1]) {
    case 's':
      if (lower.endsWith('sis')) return [term.slice(0, -2) + 'es'];
      return lower.endsWith('ss') || lower.endsWith('us') ? [term + 'es'] : [];
    case 'x':
    case 'z':
      return [term + 'es'];
    case 'h':
      return [term + (/[cs]h$/.test(lower) ? 'es' : 's')];
    case 'y':
      return [/[aeiou]y$/.test(lower) ? term + 's' : term.slice(0, -1) + 'ies'];
    default:
      return WITHOUT_PLURAL.has(lower) ? [] : [term + 's'];
  }
}

/** "a" or "an", and whether the spelling settles it: "an SQL" and "a SQL" are both said. */
export function articleFor(phrase: string): { article: 'a' | 'an'; sure: boolean } {
  const word = /^[\p{L}\d]*/u.exec(phrase)![0];
  if (/^[A-Z](?![a-z])/.test(word)) {
    const spelt = /^[AEFHILMNORSX]/.test(word);
    const said = word.length > 3 && /^.+[AEIOU]/.test(word) ? /^[AEIO]/.test(word) : spelt;
    return { article: said ? 'an' : 'a', sure: spelt === /^[AEIOU]/.test(word) };
  }
  if (/^(?:hour|honest|honou?r|heir|uni[dmn]|8)/i.test(word)) return { article: 'an', sure: true };
  if (/^(?:uni|us[aeu]|ut[io]|ur[ai]|ubi|eu|one$|once)/i.test(word)) return { article: 'a', sure: true };
  return { article: /^[aeiou]/i.test(word) ? 'an' : 'a', sure: /^[a-z]/i.test(word) && /[aeiouy]/i.test(word) };
}
