import { wordSet } from '../../../text/fold';

export const FUNCTION_WORDS = wordSet(`
  a about above after again against all also although am among an and any are as at be because been before being below
  between both but by can cannot could did do does doing done down during each either else every few for from had has
  have having he her here hers him his how i if in into is it its just many may me might more most much must my neither
  no nor not now of off on once only onto or other our ours out over own per same shall she should since so some such
  than that the their theirs them then there these they this those though through to too under unless until up upon us
  very via was we were what when where whether which while who whom whose why will with within without would yes yet
  you your yours`);

/** Words that become a different word with an s: "news", "https", "its". */
export const WITHOUT_PLURAL = wordSet(
  'new http io cor mean thank len serie specie it hi ha wa doe her our your their ye',
);

/** The first plural is the one that a fix writes. All of them are matched. */
export const IRREGULAR_PLURALS: Record<string, string[]> = {
  person: ['people', 'persons'],
  child: ['children'],
  man: ['men'],
  woman: ['women'],
  mouse: ['mice'],
  foot: ['feet'],
  tooth: ['teeth'],
  goose: ['geese'],
  index: ['indexes', 'indices'],
  vertex: ['vertices', 'vertexes'],
  matrix: ['matrices'],
  appendix: ['appendices', 'appendixes'],
  criterion: ['criteria'],
  phenomenon: ['phenomena'],
  schema: ['schemas', 'schemata'],
  formula: ['formulas', 'formulae'],
  corpus: ['corpora'],
  radius: ['radii'],
  axis: ['axes'],
  automaton: ['automata', 'automatons'],
  quiz: ['quizzes'],
  leaf: ['leaves'],
  life: ['lives'],
  half: ['halves'],
  shelf: ['shelves'],
  knife: ['knives'],
  wife: ['wives'],
  thief: ['thieves'],
  wolf: ['wolves'],
  addendum: ['addenda'],
  erratum: ['errata'],
  calf: ['calves'],
  self: ['selves'],
  hero: ['heroes'],
  echo: ['echoes'],
  potato: ['potatoes'],
  tomato: ['tomatoes'],
  veto: ['vetoes'],
  epoch: ['epochs'],
  alias: ['aliases'],
  canvas: ['canvases'],
  bias: ['biases'],
  gas: ['gases'],
  lens: ['lenses'],
  atlas: ['atlases'],
};

/** Uncountable nouns, though the dictionary may have a plural for them. One member of staff is not "a staff". */
export const MASS_NOUNS = wordSet(`
  staff personnel people police data metadata content work code research training advice access support feedback
  information info equipment software hardware firmware middleware malware documentation storage memory traffic mail
  money time space power labor labour effort manpower humanity mankind humankind guidance help evidence knowledge progress
  security infrastructure functionality maintenance baggage luggage furniture inventory stock media text whitespace
  garbage trash rubbish junk spam jargon cash credit material merchandise freight cargo music news weather housing`);

/** The letters in which the British and American spellings of a word differ. */
export const REGIONAL_SPELLINGS: [british: string, american: string][] = [
  ['our', 'or'],
  ['is', 'iz'],
  ['ys', 'yz'],
  ['ll', 'l'],
  ['tre', 'ter'],
  ['ence', 'ense'],
  ['ogue', 'og'],
  ['grey', 'gray'],
  ['gement', 'gment'],
  ['amme', 'am'],
  ['artef', 'artif'],
];

/** Words that end like "middleman", but whose plural has an s. */
export const NOT_MEN = wordSet('human german roman shaman talisman ottoman caiman');

/** A word that starts like an entry in the next two lists takes a different article than its first letter suggests. */
export const SILENT_H = ['hour', 'honest', 'honor', 'honour', 'heir'];
export const SAID_WITH_Y_OR_W = [
  'uni',
  'unary',
  'unanim',
  'usa',
  'use',
  'usu',
  'uti',
  'uto',
  'ura',
  'uri',
  'ubi',
  'ubu',
  'uk',
  'eu',
  'once',
];
export const NEGATED_WITH_UN = ['unid', 'unim', 'unin', 'uniss'];

/** Some people say these letter by letter and some as words, so both articles occur. */
export const SAID_TWO_WAYS = wordSet('SQL SCSI');
