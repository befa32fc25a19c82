/** Recognises English sentences that define a term. */
import type { DefinitionRules } from '../language';
import { isAuxiliary, isClosedClass, sharesOf, withoutS } from './word-class';
import { CODE_WORDS, DEFINING_VERBS, DESCRIBING_VERBS, NO_KIND, POINTING_WORDS } from './words/definitions';

const ARTICLE = /^(?:an?|the)$/;
const MAY_DEFINE = /\b(?:is|are|represents?|refers?|means|denotes?|stands)\s/;
/** A phrase before the subject that gives the context: "In Kafka,". */
const SETTING = /^(?:In|Within) [^\d\s,]+(?: [^\d\s,]+){0,2}, /;
/** An aside after the subject: "(SSR)", ", also called a bill,". */
const ASIDE = / \(([^()]*)\)|, (?:also|or|often|sometimes|short for) [^,]*,/;
const PURPOSE = /^(?:is|are) (?:used|responsible) (?:to|for) /;
const LONGEST_SUBJECT = 5;
/** How many words after the verb are read for what kind of thing the subject is. */
const KIND_REACH = 3;

export const ENGLISH_DEFINITIONS: DefinitionRules = {
  mayDefine: (paragraph) => MAY_DEFINE.test(paragraph),
  definedIn,
  describes,
};

interface Opening {
  article: string | undefined;
  /** The words after the article, with any aside removed. */
  words: string[];
  /** The text in brackets after the subject. */
  aside: string | undefined;
}

function openingOf(sentence: string): Opening {
  const text = sentence.replace(SETTING, '');
  const words = text.replace(ASIDE, '').replace(/["“”]/g, '').split(' ');
  const article = ARTICLE.test(words[0]!.toLowerCase()) ? words.shift()!.toLowerCase() : undefined;
  return { article, words, aside: ASIDE.exec(text.split(/ (?:is|are) /, 1)[0]!)?.[1] };
}

function definedIn(sentence: string): string[] {
  const { article, words, aside } = openingOf(sentence);
  const verbAt = words.findIndex((word, at) => at > 0 && (word === 'is' || word === 'are' || DEFINING_VERBS.has(word)));
  if (verbAt < 0 || verbAt > LONGEST_SUBJECT || pointsElsewhere(words)) return [];
  const subject = words.slice(0, verbAt).join(' ');
  if (isOneOfMany(article, subject) && !aside) return [];
  return namesKind(words.slice(verbAt)) ? [subject, ...(aside ? [aside] : [])] : [];
}

/** "The server is a bottleneck" speaks of one server, while "The Collector is a proxy" has a name for its subject. */
function isOneOfMany(article: string | undefined, subject: string): boolean {
  return article === 'the' && !/\p{Lu}/u.test(subject);
}

/** Whether the verb and what follows say what kind of thing the subject is. */
function namesKind([verb = '', ...rest]: string[]): boolean {
  const [first = '', second = ''] = rest;
  if (rest.slice(0, KIND_REACH).some((word) => NO_KIND.has(bare(word)))) return false;
  if (verb.startsWith('refer')) return first === 'to';
  if (verb === 'stands') return first === 'for';
  // "Docutils represents lines as lists" says what Docutils does, and not what it is.
  if (verb === 'represents') return isClosedClass(first) && first !== 'that';
  if (verb !== 'is' && verb !== 'are') return first !== 'that';
  if (first === 'defined' && second === 'as') return true;
  // "Cargo is the aggregate root" gives Cargo a role, and does not say what it is.
  if (first === 'the') return rest.length > KIND_REACH + 1 && !CODE_WORDS.has(second);
  if (ARTICLE.test(first)) return rest.length > 2;
  // "Spans are units of work" is a definition, but "Spans are sent in batches" is not.
  const end = rest.findIndex((word) => isClosedClass(bare(word)));
  return verb === 'are' && end > 0 && end <= KIND_REACH && isPluralNoun(rest[end - 1]!) && !isVerbForm(first);
}

function describes(sentence: string, isTerm: (words: string) => boolean, opens: 'section' | 'comment'): boolean {
  const { article, words } = openingOf(sentence);
  if (pointsElsewhere(words) || words.slice(0, LONGEST_SUBJECT).some((word) => CODE_WORDS.has(bare(word))))
    return false;
  for (let length = 1; length <= LONGEST_SUBJECT; length++) {
    const verb = words[length] ?? '';
    const saysPurpose = DESCRIBING_VERBS.has(withoutS(verb) ?? verb) || PURPOSE.test(words.slice(length).join(' '));
    const subject = words.slice(0, length).join(' ');
    if (saysPurpose && isTerm(subject)) return !isOneOfMany(article, subject);
  }
  if (!article) return opens === 'comment' && saysWhatTypeIs(words) && !repeatsTerm(words, isTerm);
  if (words.length <= KIND_REACH) return false;
  // "The process of booking" is a definition, but most sections that open with "The" are not.
  if (article === 'the' && opens === 'section' && !words.slice(1, KIND_REACH).includes('of')) return false;
  // "A route from one port to another." is worded like a dictionary's entry: it has no main verb.
  const clause = words.findIndex((word) => /^(?:that|which|who|whose|where|when)$/.test(word));
  const main = clause < 0 ? words : words.slice(0, clause);
  const isOwnSubject = main.some((_, at) => at < LONGEST_SUBJECT && isTerm(main.slice(0, at + 1).join(' ')));
  return !isOwnSubject && !main.some((word, at) => at > 0 && isFiniteVerb(word, main[at + 1]));
}

/** Whether a comment opens with a defining verb and no subject: "Represents a stop on the way." */
function saysWhatTypeIs([first = '', second = '']: string[]): boolean {
  const verb = sharesOf(bare(first)).adverb > 0.5 ? second : bare(first);
  return verb.endsWith('s') && (DEFINING_VERBS.has(verb) || DESCRIBING_VERBS.has(withoutS(verb) ?? ''));
}

/** Whether the term is among the words. "Represents a voyage." does not define a voyage. */
function repeatsTerm(words: string[], isTerm: (words: string) => boolean): boolean {
  const plain = words.map(bare);
  return plain.some((_, from) =>
    plain.slice(from, from + LONGEST_SUBJECT).some((_word, more, some) => isTerm(some.slice(0, more + 1).join(' '))),
  );
}

/** Whether the sentence depends on the rest of its page, and so would make no sense in a glossary. */
function pointsElsewhere(words: string[]): boolean {
  return words.some((word) => POINTING_WORDS.has(bare(word)));
}

function isFiniteVerb(word: string, next = ''): boolean {
  return isAuxiliary(word) || (withoutS(word) !== undefined && (sharesOf(word).verb > 0.5 || ARTICLE.test(next)));
}

function isPluralNoun(word: string): boolean {
  return bare(word).endsWith('s') && sharesOf(bare(word)).noun > 0;
}

function isVerbForm(word: string): boolean {
  const { participle, adverb } = sharesOf(bare(word));
  return participle + adverb > 0.5;
}

function bare(word: string): string {
  return word.toLowerCase().replace(/[,.;:)]+$/, '');
}
