/** Finds the sentence of a project that best says what a term is. */
import type { Block } from '../../documents/structure';
import type { DefinitionRules } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { detached } from '../../text/detached';
import { hasCapital } from '../../text/fold';
import { baseName, pathFrom } from '../../text/paths';
import { firstIndex, type Span } from '../../text/span';
import { typesDeclaredIn } from './names';
import { plainSentencesOf } from './plain-words';
import { isDated, isSideFile, isTest } from './sources';
import type { TermKeys } from './term-keys';

/** How far a sentence is trusted, by its position. One that is worded as a definition gets `WORDED` more. */
const TRUST = { page: 4, section: 2, type: 3, paragraph: 0.5, inside: 0 };
const WORDED = 2.5;
/** The names of pages whose job is to explain things. */
const INTRODUCTORY_NAMES = 'readme|glossary|concepts?|intro|introduction|overview|terminology';
const INTRODUCTORY = new RegExp(`(?:^|[/-])(?:${INTRODUCTORY_NAMES})[./-]`, 'i');
const INTRODUCTORY_TRUST = 1;
const EXAMPLES = /(?:^|\/)(?:examples?|samples?|demos?)\//i;
const FEWEST_WORDS = 3;
const LONGEST_SENTENCE = 320;
/** A longer sentence with no full stop is probably several lines that have run together. */
const LONGEST_WITHOUT_STOP = 120;
/** Annotations, attributes and modifiers are all that may stand between a comment and its type. */
const BEFORE_TYPE = /^[*/ \t]*\r?\n(?:[ \t]*(?:[@[#].*)\r?\n)*[\w ()\t]*$/;
const TYPE_PREFIX = /^(?:Abstract|I)(?=\p{Lu}\p{Ll})/u;
const BEFORE_DOCSTRING = /^.*:\s*r?["']*$/;

export interface Definition<Place> {
  text: string;
  /** The place of the block that holds the sentence. */
  place: Place;
}

interface Candidate {
  /** The index of the term that it defines. */
  index: number;
  text: string;
  span: Span;
  trust: number;
}

type Best<Place> = Map<number, Definition<Place> & { trust: number }>;

export class DefinitionFinder<Place> {
  readonly #ofPages: Best<Place> = new Map();
  readonly #ofTypes: Best<Place> = new Map();
  /** How many types have each term's name. */
  readonly #types = new Map<number, number>();

  constructor(
    private readonly terms: TermKeys,
    private readonly placeOf: (analysis: Analysis, span: Span) => Place,
  ) {}

  read(analysis: Analysis): void {
    const rules = analysis.language.discovery.definitions;
    const path = pathFrom(analysis.context.root, analysis.path!);
    if (!rules || isDated(path) || isSideFile(analysis) || isTest(path, analysis.format)) return;
    const keep = (best: Best<Place>, candidates: Candidate[], more = 0): void => {
      for (const { index, text, span, trust } of candidates) {
        if (isWholeSentence(text) && trust + more > (best.get(index)?.trust ?? 0))
          best.set(index, { text: detached(text), place: this.placeOf(analysis, span), trust: trust + more });
      }
    };
    const ofPage = INTRODUCTORY.test(path) ? INTRODUCTORY_TRUST : 0;
    keep(this.#ofPages, [...this.#underHeadings(analysis, rules), ...this.#worded(analysis, rules)], ofPage);
    if (!EXAMPLES.test(path)) keep(this.#ofTypes, this.#inTypeComments(analysis, rules));
  }

  /**
   * The most trusted sentence, or the first of equals. If several types have the term's name, their comments are not
   * used, since each describes only its own type.
   */
  definitionOf(index: number): Definition<Place> | undefined {
    const [ofPage, ofType] = [this.#ofPages.get(index), this.#ofTypes.get(index)];
    const best = ofType && (this.#types.get(index) ?? 0) <= 1 && ofType.trust > (ofPage?.trust ?? 0) ? ofType : ofPage;
    return best && { text: best.text, place: best.place };
  }

  #underHeadings(analysis: Analysis, rules: DefinitionRules): Candidate[] {
    const { blocks } = analysis.structure;
    return blocks.flatMap((heading, at) => {
      if (heading.level === 0) return [];
      const title = analysis.slice(heading).replace(/[`*]|\s*\{#.*/g, '');
      const index = this.terms.indexOf(title) ?? this.terms.indexOf(title.replace(/\s*\(.*\)$/, ''));
      // A heading in lower case names an option or a function, and not the concept.
      if (index === undefined || (heading.level > 1 && !hasCapital(title[0]!))) return [];
      const next = blocks.slice(at + 1).find(({ kind, isComment }) => kind !== 'field' && !isComment);
      if (next?.kind !== 'paragraph') return [];
      return this.#opening(analysis, next, index, rules, heading.level === 1 ? 'page' : 'section');
    });
  }

  #inTypeComments(analysis: Analysis, rules: DefinitionRules): Candidate[] {
    const { text, structure } = analysis;
    const { blocks, code } = structure;
    return typesDeclaredIn(text, code).flatMap((name) => {
      const written = analysis.slice(name);
      const index = this.terms.indexOf(written.replace(TYPE_PREFIX, ''));
      if (index === undefined || !isMainType(analysis, name)) return [];
      if (!TYPE_PREFIX.test(written)) this.#types.set(index, (this.#types.get(index) ?? 0) + 1);
      // The comment on `AbstractState` describes a base class, and not what the team means by "state".
      else if (analysis.language.isDictionaryWord(written.replace(/^Abstract/, '').toLowerCase())) return [];
      const after = firstIndex(blocks.length, (at) => blocks[at]!.start >= name.end);
      const [above, below] = [blocks[after - 1], blocks[after]];
      const isAbove = above && BEFORE_TYPE.test(text.slice(above.end, name.start));
      const isBelow = below && BEFORE_DOCSTRING.test(text.slice(name.end, below.start));
      return isBelow || isAbove ? this.#opening(analysis, isBelow ? below : above!, index, rules, 'type') : [];
    });
  }

  #opening(
    analysis: Analysis,
    block: Block,
    index: number,
    rules: DefinitionRules,
    place: 'page' | 'section' | 'type',
  ): Candidate[] {
    const isTerm = (words: string): boolean => this.terms.indexOf(words) === index;
    const [first = '', second = ''] = plainSentencesOf(analysis, block);
    // A first sentence that only repeats the name, such as "A voyage.", is skipped.
    const text = isTerm(first) || isTerm(first.replace(/^\S{1,3} /, '')) ? second : first;
    const isWorded = rules.definedIn(text).some(isTerm);
    if (!isWorded && !rules.describes(text, isTerm, place === 'type' ? 'comment' : 'section')) return [];
    return [{ index, text, span: block, trust: TRUST[place] + (isWorded ? WORDED : 0) }];
  }

  #worded(analysis: Analysis, rules: DefinitionRules): Candidate[] {
    return analysis.structure.blocks.flatMap((block) => {
      // A comment that is not on a type describes the code beside it, and defines nothing.
      if (block.kind !== 'paragraph' || block.isComment || !rules.mayDefine(analysis.slice(block))) return [];
      return plainSentencesOf(analysis, block).flatMap((text, at) => {
        const index = rules
          .definedIn(text)
          .map((words) => this.terms.indexOf(words))
          .find((one) => one !== undefined);
        const trust = TRUST[at === 0 ? 'paragraph' : 'inside'] + WORDED;
        return index === undefined ? [] : { index, text, span: block, trust };
      });
    });
  }
}

/**
 * Whether a type stands for the term itself. An inner class such as `Assignment` does not, nor does a plural such as
 * `Metrics`.
 */
function isMainType(analysis: Analysis, name: Span): boolean {
  const { text, path, language } = analysis;
  const written = analysis.slice(name);
  const lower = written.toLowerCase();
  const isOuter = /\S/.test(text[text.lastIndexOf('\n', name.start) + 1]!) || baseName(path!).startsWith(`${written}.`);
  return isOuter && !(language.isDictionaryWord(lower) && language.singularOf(lower) !== lower);
}

function isWholeSentence(text: string): boolean {
  const longest = /\.["”’)]?$/.test(text) ? LONGEST_SENTENCE : LONGEST_WITHOUT_STOP;
  return text.length <= longest && text.split(' ').length >= FEWEST_WORDS && !/[:,;?!]$|\]\[/.test(text);
}
