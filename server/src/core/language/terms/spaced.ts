/** Finds terms in a language that has spaces between its words, and endings on them. */
import { hasCapital, wordSet } from '../../text/fold';
import { isAscii } from '../../text/plain-letters';
import type { Span } from '../../text/span';
import { isFunctionWord as isEnglishFunctionWord } from '../english/grammar';
import type { Inflection, Language } from '../language';
import type { NounPhrase, TermFinder } from './finder';
import type { TermGrammar } from './term-grammar';
import { classify, endingTest, noSigns, type Signs, type WordClass } from './word-classes';

interface Token extends Span {
  /** The word after `Inflection.fold`. */
  form: string;
  /** Whether it could be in a term, as far as its letters show. */
  isContent: boolean;
  /** Whether only a space, markup or an article's apostrophe stands between it and the token before. */
  isJoined: boolean;
  hasSuffix: boolean;
}

const WORD = String.raw`[\p{L}\d_][\p{L}\p{M}\d_]{0,99}`;
/** A word, with the punctuation that would make it a path or a name in code, so that those are skipped whole. */
const TOKEN = new RegExp(`[$@/.]?${WORD}(?:[-./:=]${WORD}){0,9}-?`, 'gu');
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}\d-]{1,40}(?<!-)$/u;
const SPACE = /^(?:[\s\u200b]+|['’]\u200b*)$/;
const PLURAL_FITNESS = 0.2;
/** Where nouns have cases, what looks like a plural is as often a genitive or an accusative. */
const AMBIGUOUS_FITNESS = 0.005;

export class SpacedTermFinder implements TermFinder {
  readonly #seen = new Map<string, Signs>();
  #classes = new Map<string, WordClass>();
  readonly #inflection: Inflection;
  readonly #lists: Record<
    'shapes' | 'links' | 'beforeNouns' | 'beforeVerbs' | 'afterVerbs' | 'fillers',
    ReadonlySet<string>
  >;
  readonly #endings: Record<'noun' | 'adjective' | 'oblique' | 'name', (word: string) => boolean>;
  readonly #stems = new Map<string, string>();
  readonly #longest: number;
  readonly #forms = new Map<string, Pick<Token, 'form' | 'isContent'>>();

  constructor(
    private readonly grammar: TermGrammar,
    private readonly language: Pick<Language, 'isFunctionWord' | 'inflection' | 'search'>,
  ) {
    this.#inflection = language.inflection!;
    const setOf = (list = ''): ReadonlySet<string> => wordSet(this.#inflection.fold(list));
    this.#lists = {
      shapes: wordSet(grammar.shapes),
      links: setOf(grammar.links),
      beforeNouns: setOf(grammar.beforeNouns),
      beforeVerbs: setOf(grammar.beforeVerbs),
      afterVerbs: setOf(grammar.afterVerbs),
      fillers: setOf(grammar.fillers),
    };
    this.#endings = {
      noun: endingTest(grammar.nounEndings),
      adjective: endingTest(grammar.adjectiveEndings),
      oblique: endingTest(grammar.obliqueEndings),
      name: endingTest(grammar.nameEndings),
    };
    this.#longest = Math.max(...[...this.#lists.shapes].map((shape) => shape.length));
  }

  learn(text: string): void {
    const { beforeNouns, beforeVerbs, afterVerbs, fillers, shapes } = this.#lists;
    const { infinitives } = this.grammar;
    const tokens = this.#tokensOf(text);
    let expectsNoun = false;
    tokens.forEach(({ form, isContent, isJoined, hasSuffix, start }, at) => {
      const [before, after] = [
        isJoined ? tokens[at - 1] : undefined,
        tokens[at + 1]?.isJoined ? tokens[at + 1] : undefined,
      ];
      expectsNoun &&= isJoined;
      if (isContent) {
        if (!this.#seen.has(form)) this.#seen.set(form, noSigns());
        const signs = this.#seen.get(form)!;
        signs.count++;
        if (before && before.form === infinitives?.article && form.endsWith(infinitives.ending)) signs.verb++;
        else if (expectsNoun || hasSuffix || this.#endings.noun(form)) signs.noun++;
        else if (beforeVerbs.has(before?.form ?? ' ') || afterVerbs.has(after?.form ?? ' ')) signs.verb++;
        if (before) signs.inside++;
        if (before && hasCapital(text[start]!)) signs.capital++;
      }
      const isAdjective = isContent && shapes.has('AN') && this.#endings.adjective(form);
      expectsNoun = beforeNouns.has(form) || isAdjective || (expectsNoun && fillers.has(form));
    });
  }

  *conclude(): Generator<void> {
    this.#classes = yield* classify(this.#seen, this.grammar, this.#inflection);
  }

  phrasesIn(text: string): NounPhrase[] {
    const tokens = this.#tokensOf(text);
    const tags = tokens.map((token) => this.#tagOf(token)).join('');
    const joins = (at: number): boolean => !!tokens[at]?.isJoined && !tokens[at - 1]!.hasSuffix;
    const isOfShape = (from: number, to: number): boolean =>
      from >= 0 &&
      to <= tokens.length &&
      this.#lists.shapes.has(tags.slice(from, to)) &&
      tokens.slice(from + 1, to).every((_, at) => joins(from + 1 + at)) &&
      this.#agrees(tokens.slice(from, to), tags.slice(from, to));
    const phrases: NounPhrase[] = [];
    for (let from = 0; from < tokens.length; from++) {
      for (let to = from + 1; to <= from + this.#longest && tags[to - 1] !== '-'; to++) {
        if (!isOfShape(from, to)) continue;
        const isPart = [1, 2].some((more) => isOfShape(from - more, to) || isOfShape(from, to + more));
        phrases.push(this.#phraseOf(tokens.slice(from, to), tags.slice(from, to), !isPart));
      }
    }
    return phrases;
  }

  #tagOf({ form, isContent }: Token): string {
    if (this.#lists.links.has(form)) return 'L';
    return isContent ? this.#classes.get(form)!.tag : '-';
  }

  #headOf(tags: string): number {
    return this.grammar.isHeadLast ? tags.lastIndexOf('N') : tags.indexOf('N');
  }

  /** Whether the modifiers have the endings that they would in one term, and are not merely next to the head noun. */
  #agrees(tokens: Token[], tags: string): boolean {
    const { modifiers } = this.grammar;
    const head = this.#headOf(tags);
    return tokens.every(({ form }, at) => {
      if (!modifiers || at === head || tags[at] === 'A') return true;
      const { isBare } = this.#classes.get(form)!;
      // A Latin word takes no Russian ending.
      return modifiers === 'bare' ? isBare : !isBare || isAscii(form);
    });
  }

  #phraseOf(tokens: Token[], tags: string, isWhole: boolean): NounPhrase {
    const classes = tokens.map(({ form }, at) => (tags[at] === 'L' ? undefined : this.#classes.get(form)));
    const head = this.#headOf(tags);
    const { form } = tokens[head]!;
    const isOblique = tokens.some((token, at) => at < head && tags[at] === 'A' && this.#endings.oblique(token.form));
    return {
      start: tokens[0]!.start,
      end: tokens.at(-1)!.end,
      // An adjective's key is its stem, since the tables for nouns do not have all its forms.
      keys: tokens.map((token, at) => (tags[at] === 'A' ? this.#stemOf(token.form) : (classes[at]?.key ?? token.form))),
      fitness: isOblique ? 0 : this.#fitnessOf(form, classes[head]!),
      genericWords: classes.filter((one) => !one || one.isGeneric).length,
      isWhole,
    };
  }

  #stemOf(form: string): string {
    if (!this.#stems.has(form)) this.#stems.set(form, this.language.search.stemOf(form));
    return this.#stems.get(form)!;
  }

  #fitnessOf(form: string, { key, isBare }: WordClass): number {
    if (isBare) return 1;
    if (this.grammar.nameEndings === undefined) return PLURAL_FITNESS;
    // The fewer letters an ending adds, the nearer the form is to the dictionary's.
    return this.#endings.name(form) ? AMBIGUOUS_FITNESS / 4 ** Math.max(0, form.length - key.length - 1) : 0;
  }

  #tokensOf(text: string): Token[] {
    const tokens: Token[] = [];
    for (const { 0: written, index: start } of text.matchAll(TOKEN)) {
      const last = tokens.at(-1);
      const between = last ? text.slice(last.end, start) : '';
      if (this.grammar.hasSuffixAfterApostrophe && /^\u200b*['’]$/.test(between)) last!.hasSuffix = true;
      else {
        const { form, isContent } = this.#read(written);
        tokens.push({
          start,
          end: start + written.length,
          form,
          isContent,
          isJoined: SPACE.test(between),
          hasSuffix: false,
        });
      }
    }
    return tokens;
  }

  #read(written: string): Pick<Token, 'form' | 'isContent'> {
    let word = this.#forms.get(written);
    if (!word) {
      const form = this.#inflection.fold(written);
      const isFunctionWord = this.language.isFunctionWord(form) || isEnglishFunctionWord(form);
      this.#forms.set(written, (word = { form, isContent: PLAIN_WORD.test(written) && !isFunctionWord }));
    }
    return word;
  }
}
