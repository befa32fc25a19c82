import type { Term } from '../../glossary/concept';
import { isDictionaryWord } from '../../language/english/dictionary';
import { articleFor, pluralsOf } from '../../language/english/grammar';
import type { Analysis } from '../../match/analysis';
import { isAvoided, type Mention } from '../../match/mentions';
import { isWordAt } from '../../text/characters';
import { escapeMarkdown } from '../../text/escapes';
import { capitalize, hasCapital, termKey, wordSet } from '../../text/fold';
import type { Edit, Span } from '../../text/span';
import type { Finding, Fix } from './finding';
import { isSurelyMeant } from './meant';

export function avoidedTerms(analysis: Analysis): Finding[] {
  return analysis.mentions.flatMap((mention): Finding[] => {
    if (!mention.clear || !isAvoided(mention)) return [];
    if (!mention.block && !canBeRenamed(analysis, mention)) return [];
    // A concept's own text may say what it used to be called.
    const own = analysis.definedAt(mention.start);
    if (mention.terms.some((term) => term.concept === own)) return [];
    const names = mention.terms.map((term) => `“${term.concept.name}”`).join(' or ');
    const message = `Use ${names} instead of “${analysis.slice(mention).replace(/\s+/g, ' ')}”.`;
    const { start, end, terms } = mention;
    return [
      {
        start,
        end,
        code: 'avoided-term',
        message,
        subject: terms[0]!.text,
        inIdentifier: !mention.block,
        fixes: () => replacementsAt(analysis, mention),
      },
    ];
  });
}

/** No identifier can hold "HTTP/2", and the keys of a YAML or TOML file belong to the tool that reads it. */
function canBeRenamed({ context, path = '' }: Analysis, { terms }: Mention): boolean {
  const fits = terms.some(({ concept }) => /^[\p{L}\p{M}\d _-]+$/u.test(concept.name));
  return context.checkIdentifiers && fits && !/\.(?:ya?ml|toml)$/i.test(path);
}

/** None inside an identifier: only the language's own rename knows every use of a name. */
export function replacementsAt(analysis: Analysis, mention: Mention): Fix[] {
  if (!mention.block || !isAvoided(mention) || analysis.text[mention.start] === '`') return [];
  return mention.terms.flatMap((term) => replacement(analysis, mention, term) ?? []);
}

function replacement(analysis: Analysis, mention: Mention, term: Term): Fix | undefined {
  const span = withNameAround(analysis.text, mention, term.concept.name);
  const written = analysis.slice(span);
  const before = analysis.text.slice(Math.max(mention.block!.start, span.start - 20), span.start);
  const { words: inflected, sure } = inNumber(term, mention.plural);
  const words = inCaseOf(written, inflected, before, term);
  if (words === written) return undefined;

  const after = analysis.text.slice(span.end, span.end + 3);
  const [oldPossessive, possessive] = possessiveOf(after, before, written, words, mention.plural);
  const text = (analysis.isMarkdown && /[*[\]<`|\\]|\b_|_\b/.test(words) ? escapeMarkdown(words) : words) + possessive;
  const edits: Edit[] = [{ start: span.start, end: span.end + oldPossessive.length, text }];

  const article = /(?<![\p{L}\d'’-])(an?)(?=\s[\s>*_"“]*$)/iu.exec(before);
  // In "plan A basket" the capital is a label, not an article.
  const isArticle = article && (article[0] !== 'A' || startsSentence(before.slice(0, article.index)));
  const wanted = articleFor(words);
  if (isArticle && article[0].toLowerCase() !== wanted.article) {
    const start = span.start - before.length + article.index;
    edits.unshift({
      start,
      end: start + article[0].length,
      text: hasCapital(article[0]) ? capitalize(wanted.article) : wanted.article,
    });
  }
  const fitsArticle = !isArticle || (wanted.sure && isCountable(term.concept.name));
  // Links lead to a heading by its words.
  const keepsLinks = mention.block!.kind !== 'heading';
  const isSure = sure && fitsArticle && keepsLinks && isSurelyMeant(analysis, mention);
  return { title: `Replace with “${words}”`, edits, sure: isSure };
}

function inCaseOf(written: string, words: string, before: string, avoided: Term): string {
  const isShouted = /^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(written) && !hasCapital(avoided.text.slice(1));
  if (isShouted) return words.toUpperCase();
  return startsSentence(before) && hasCapital(written[0]!) && takesCapital(words) ? capitalize(words) : words;
}

/** In "shopping basket", the name Shopping Cart replaces both words. */
function withNameAround(text: string, { start, end, block }: Mention, name: string): Span {
  const words = name.toLowerCase().split(' ');
  const lead = `${words.slice(0, -1).join(' ')} `;
  const tail = ` ${words.slice(1).join(' ')}`;
  const stands = (part: string, at: number): boolean =>
    words.length > 1 && at >= block!.start && text.slice(at, at + part.length).toLowerCase() === part;
  return {
    start: stands(lead, start - lead.length) && !isWordAt(text, start - lead.length - 1) ? start - lead.length : start,
    end: stands(tail, end) && !isWordAt(text, end + tail.length) ? end + tail.length : end,
  };
}

/** They have a plural in the dictionary, but one of them is not "a staff". */
const COLLECTIVE_NOUNS = wordSet('staff personnel people police data content work code research training');

/** Nouns such as "information" and "software" have no plural, and take no "a". */
function isCountable(name: string): boolean {
  const lastWord = termKey(name).split(' ').at(-1)!;
  const [plural] = pluralsOf(lastWord);
  if (COLLECTIVE_NOUNS.has(lastWord)) return false;
  return !plural || !isDictionaryWord(lastWord) || isDictionaryWord(plural);
}

function inNumber({ concept: { name }, text: avoided, key }: Term, plural: boolean): { words: string; sure: boolean } {
  const looksPlural = (phrase: string): boolean => /[^su]s$/.test(phrase) && pluralsOf(phrase).length === 0;
  if (!plural) return { words: name, sure: key === termKey(name) || looksPlural(avoided) === looksPlural(name) };
  const [words = name, ...others] = pluralsOf(name);
  return isCountable(name) ? { words, sure: words !== name && others.length === 0 } : { words: name, sure: false };
}

/** The possessive ending that is there, and the one that the new words need. */
function possessiveOf(
  after: string,
  before: string,
  written: string,
  words: string,
  plural: boolean,
): [string, string] {
  const [ending, apostrophe] = /^(['’])(?:s(?!\p{L})|(?=\s))/u.exec(after) ?? [];
  const closesQuote = ending === apostrophe && (!written.endsWith('s') || /(?:^|\s)['‘][^'’]*$/.test(before));
  if (!ending || closesQuote) return ['', ''];
  const isPlural = plural || /[^su]s$/.test(words);
  const wanted = isPlural && words.endsWith('s') ? apostrophe! : `${apostrophe}s`;
  return wanted === ending ? ['', ''] : [ending, wanted];
}

function startsSentence(before: string): boolean {
  return /(?:^|[.!?]\s)[\s>*_"“(]*$/.test(before);
}

/** "shopping cart" does at the start of a sentence; `iPhone` and `npm` never do. */
function takesCapital(words: string): boolean {
  const [first = ''] = words.split(/[ -]/);
  return !hasCapital(first) && (isDictionaryWord(first) || /[^\p{ASCII}]/u.test(first));
}
