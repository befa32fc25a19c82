import { isAcronym, wordSet } from './fold';

const FUNCTION_WORDS = wordSet(`
  a about above after again against all also although am among an and any are as at be because been before being below
  between both but by can cannot could did do does doing done down during each either else every few for from had has
  have having he her here hers him his how i if in into is it its just many may me might more most much must my neither
  no nor not now of off on once only onto or other our ours out over own per same shall she should since so some such
  than that the their theirs them then there these they this those though through to too under unless until up upon us
  very via was we were what when where whether which while who whom whose why will with within without would yes yet
  you your yours`);

/** `word` is in lower case. */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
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

/** They look like the plural of a shorter word, and are not. */
const FALSE_PLURALS = wordSet('news https ios cors goods means thanks sass less canvas lens series species');

function pluralEndings(word: string): string[] {
  const lower = word.toLowerCase();
  if (word !== lower && isAcronym(word)) return [word + 's'];
  const irregular = IRREGULAR_PLURALS.get(lower);
  if (irregular) return irregular.map((plural) => word[0] + plural.slice(1));
  if (lower.endsWith('sis')) return [word.slice(0, -2) + 'es'];
  if (/(?:ss|us|x|z|ch|sh)$/.test(lower)) return [word + 'es'];
  if (lower.endsWith('s')) return [];
  if (/[^aeiou]y$/.test(lower)) return [word.slice(0, -1) + 'ies'];
  const regular = lower + 's';
  return FALSE_PLURALS.has(regular) || isFunctionWord(regular) ? [] : [word + 's'];
}

/** The plurals of a word or phrase, the usual one first. None if it is plural already, or does not end in a word. */
export function pluralsOf(term: string): string[] {
  const preposition = term.search(/ of /i);
  const end = preposition < 0 ? term.length : preposition;
  let start = end;
  while (start > 0 && /[\p{sc=Latin}\d]/u.test(term[start - 1]!)) start--;
  if (end - start < 2 || /\d/.test(term[end - 1]!)) return [];
  return pluralEndings(term.slice(start, end)).map((word) => term.slice(0, start) + word + term.slice(end));
}

export function pluralOf(term: string): string {
  return pluralsOf(term)[0] ?? term;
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
