/**
 * Questions that a script makes from a glossary and a project. Whether a file holds a term is decided here by a pattern,
 * and not by the product.
 */
import type { Concept } from '../../server/src/core/glossary/concept';

export interface Question {
  text: string;
  /** Files that count neither for nor against a ranking. */
  excluded: string[];
  gains: Map<string, number>;
}

export type Texts = Map<string, string>;

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** Spaces, a hyphen or an underscore, or one line break with the sign that goes on with a comment or a quotation. */
const BETWEEN_WORDS = String.raw`(?:[ \t_-]+|[ \t]*\r?\n[ \t]*(?:(?:\*|//|>) )?)`;

/** Each term of several words that occurs is a query. The files that hold it are the answers. */
export function termQuestions(concepts: readonly Concept[], texts: Texts): Question[] {
  const holders = holdersIn(texts);
  return phrasesOf(concepts).flatMap((term) => question(term, holders(term), []));
}

/** The same, but only the term letter for letter counts, in any case: no plural, hyphen, line break or name in code. */
export function literalTermQuestions(concepts: readonly Concept[], texts: Texts): Question[] {
  return phrasesOf(concepts).flatMap((term) => {
    const pattern = new RegExp(String.raw`(?<![\p{L}\p{N}_])${escaped(term)}(?![\p{L}\p{N}_])`, 'iu');
    const holders = [...texts].flatMap(([name, text]) => (pattern.test(text) ? name : []));
    return question(term, holders, []);
  });
}

function phrasesOf(concepts: readonly Concept[]): string[] {
  const terms = concepts.flatMap(({ name, trueSynonyms, topicTerms }) => [name, ...trueSynonyms, ...topicTerms]);
  return [...new Set(terms)].filter((term) => /\S \S/.test(term));
}

/** Each of a concept's names is a query. The answers lack it, and hold another. The files that hold it are set aside. */
export function synonymQuestions(names: string[][], texts: Texts): Question[] {
  const holders = holdersIn(texts);
  return names.flatMap((same) => same.flatMap((asked) => askedByOne(asked, same, texts, holders)));
}

/** The same, but only the first name of each concept is asked for. */
export function translationQuestions(names: string[][], texts: Texts): Question[] {
  const holders = holdersIn(texts);
  return names.flatMap((same) => askedByOne(same[0]!, same, texts, holders));
}

function askedByOne(asked: string, same: string[], texts: Texts, holders: (term: string) => string[]): Question[] {
  // A search ignores case and reads paths, so it finds these with no glossary.
  const typed = asked.toLowerCase();
  const plain = new Set([...holders(typed), ...[...texts.keys()].filter((name) => patternOf(typed).test(name))]);
  const answers = same.flatMap((other) => (other === asked ? [] : holders(other))).filter((name) => !plain.has(name));
  return question(asked, answers, [...plain]);
}

function question(text: string, answers: string[], excluded: string[]): Question[] {
  return answers.length > 0 ? [{ text, excluded, gains: new Map(answers.map((name) => [name, 1])) }] : [];
}

function holdersIn(texts: Texts): (term: string) => string[] {
  const files = Array.from(texts, ([name, text]) => [name, text, text.replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')] as const);
  return (term) => {
    const pattern = patternOf(term);
    return files.flatMap(([name, text, split]) => (pattern.test(text) || pattern.test(split) ? name : []));
  };
}

/** Whole words in the singular or the plural. Only an acronym must have its capitals. */
function patternOf(term: string): RegExp {
  const words = term.split(/[ -]+/).map(escaped);
  if (UNSPACED.test(term)) return new RegExp(words.join(' ?'), 'iu');
  const singular = words
    .join(BETWEEN_WORDS)
    .replace(/(?<=[^aeou])(?:y|ies)$/, '(?:y|ies)')
    .replace(/(?<=\w{2}[^su])s$/, '');
  const flags = /^[A-Z]+$/.test(term) ? 'u' : 'iu';
  return new RegExp(String.raw`(?<![\p{L}\p{M}\p{N}])${singular}(?:e?s)?(?![\p{L}\p{M}\p{N}])`, flags);
}

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
