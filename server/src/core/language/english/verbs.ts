import { isDictionaryWord } from './dictionary';
import { IRREGULAR_VERBS, VERB_PREFIXES } from './words/verbs';

export type VerbForm = 's' | 'past' | 'participle' | 'ing';

const irregular = new Map(
  IRREGULAR_VERBS.split(',').map((row) => {
    const [plain = '', past = '', participle = past] = row.trim().split(' ');
    return [plain, { past, participle }];
  }),
);
const plainForms = new Map(
  [...irregular].flatMap(([plain, { past, participle }]) => [past, participle].map((form) => [form, plain] as const)),
);

/** The spellings of one form of a verb, with the preferred one first. */
export function conjugate(verb: string, form: VerbForm): string[] {
  if (form === 's') return [verb === 'have' ? 'has' : withS(verb)];
  if (form === 'ing') return verb.endsWith('ie') ? [`${verb.slice(0, -2)}ying`] : withEnding(verb, 'ing');
  const prefix = ['', ...VERB_PREFIXES].find((one) => verb.startsWith(one) && irregular.has(verb.slice(one.length)));
  const regular = withEnding(verb, 'ed');
  if (prefix === undefined) return regular;
  const strong = prefix + irregular.get(verb.slice(prefix.length))![form];
  // "Relay" and "relet" only look as if they had a prefix.
  return prefix && isDictionaryWord(regular[0]!) && !isDictionaryWord(strong) ? regular : [strong];
}

/** The verbs that a word could be the past or the -ing form of, by its spelling alone. */
export function verbsBehind(word: string): string[] {
  const plain = plainForms.get(word);
  if (plain) return [plain];
  const form = word.endsWith('ed') ? 'past' : word.endsWith('ing') ? 'ing' : undefined;
  if (!form) return [];
  const stem = word.slice(0, form === 'past' ? -2 : -3);
  const guesses = [stem, `${stem}e`, stem.slice(0, -1), `${stem.slice(0, -1)}y`];
  return guesses.filter((verb) => verb.length > 1 && conjugate(verb, form).includes(word));
}

/** The comparative or superlative, such as "simpler" or "simplest", if the dictionary has it. */
export function compare(adjective: string, ending: 'er' | 'est'): string[] {
  return withEnding(adjective, ending).filter(isDictionaryWord);
}

function withS(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|^go|do|echo)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

function withEnding(word: string, ending: string): string[] {
  if (word.endsWith('e'))
    return [ending === 'ing' && /[eoy]e$/.test(word) ? word + ending : word.slice(0, -1) + ending];
  if (/[^aeiou]y$/.test(word)) return [ending === 'ing' ? word + ending : `${word.slice(0, -1)}i${ending}`];
  const [single, doubled] = [word + ending, word + word.at(-1)! + ending];
  if (!/(?:^|[^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(word)) return [single];
  if (/^(?:[^aeiou]|qu)*[aeiou].$/.test(word)) return [doubled];
  // In a longer word, doubling depends on the stress, so the dictionary decides: "committed", "edited", "label(l)ed".
  const known = [single, doubled].filter(isDictionaryWord);
  if (known.length > 0) return known;
  // An unknown word inflects like the verb that it ends in: "preordered", "unpinned".
  const verb = Array.from(word, (_, cut) => word.slice(cut)).find(
    (end, cut) => cut > 0 && end.length > 2 && isDictionaryWord(end),
  );
  return verb ? withEnding(verb, ending).map((form) => word.slice(0, -verb.length) + form) : [single, doubled];
}
