/** Turns a regular expression into the forms that it stands for. The expression itself is never run. */
import type { AST, RegExpParser } from '@eslint-community/regexpp';
import type { CharacterStep, Form, Step } from './form';

const MOST_FORMS = 1000;
/** The most steps in all the forms of one pattern together, including those of their look-arounds. */
const MOST_STEPS = 100_000;
const MOST_MEMBERS = 64;
const LONGEST_PATTERN = 10_000;

/**
 * A pattern that cannot be expanded. The message is a clause about the pattern. `isInvalid` means that the pattern
 * itself is wrong, and not merely beyond us.
 */
export class NotExpanded extends Error {
  constructor(
    message: string,
    readonly isInvalid = false,
  ) {
    super(message);
  }
}

interface Setting {
  ignoreCase: boolean;
  isUnicode: boolean;
  isInLook?: boolean;
}

let parser: RegExpParser | undefined;

/** Keeps the steps that patterns share, and counts the work that they took. */
export class Expander {
  work = 0;
  readonly #steps = new Map<string, CharacterStep>();
  #groups = 0;

  /** The forms of a pattern, in the order in which a regular expression would try them. Throws `NotExpanded`. */
  expand(source: string, ignoreCase: boolean): Form[] {
    if (source.length > LONGEST_PATTERN) throw new NotExpanded('its pattern is longer than 10,000 characters');
    this.#groups = 0;
    this.work += source.length;
    const { pattern, isUnicode } = parse(source);
    return this.#choice(pattern.alternatives, { ignoreCase, isUnicode });
  }

  #choice(alternatives: AST.Alternative[], setting: Setting): Form[] {
    const forms: Form[] = [];
    for (const { elements } of alternatives) {
      forms.push(...this.#sequence(elements.map((element) => this.#element(element, setting))));
      if (forms.length > MOST_FORMS) throw tooMany();
    }
    return forms;
  }

  #sequence(parts: Form[][]): Form[] {
    const count = parts.reduce((product, forms) => product * forms.length, 1);
    const steps = parts.reduce((sum, forms) => sum + (count / forms.length) * sizeOf(forms), 0);
    if (count > MOST_FORMS || steps > MOST_STEPS) throw tooMany();
    this.work += steps;
    let heads: Form[] = [[]];
    for (const tails of parts) {
      if (tails.length === 1) for (const head of heads) head.push(...tails[0]!);
      else heads = heads.flatMap((head) => tails.map((tail) => head.concat(tail)));
    }
    return heads;
  }

  #element(node: AST.Element, setting: Setting): Form[] {
    switch (node.type) {
      case 'Assertion':
        return [[this.#assertion(node, setting)]];
      case 'Quantifier':
        return this.#repeated(node, setting);
      case 'Group': {
        const { add, remove } = node.modifiers ?? {};
        const ignoreCase = (setting.ignoreCase || Boolean(add?.ignoreCase)) && !remove?.ignoreCase;
        return this.#choice(node.alternatives, { ...setting, ignoreCase });
      }
      case 'CapturingGroup': {
        const group = ++this.#groups;
        const forms = this.#choice(node.alternatives, setting);
        if (setting.isInLook) return forms;
        return forms.map((form) => [{ kind: 'group-start', group }, ...form, { kind: 'group-end', group }]);
      }
      case 'Backreference':
        throw new NotExpanded(`its pattern refers back to a group, with ${node.raw}`);
      default:
        return [[this.#character(node, setting)]];
    }
  }

  #assertion(node: AST.Assertion, setting: Setting): Step {
    if (node.kind === 'word') return { kind: node.negate ? 'no-edge' : 'edge' };
    if (node.kind !== 'lookahead' && node.kind !== 'lookbehind') return { kind: `line-${node.kind}` };
    const forms = this.#choice(node.alternatives, { ...setting, isInLook: true });
    return { kind: 'look', direction: node.kind === 'lookahead' ? 1 : -1, negated: node.negate, forms };
  }

  #repeated(node: AST.Quantifier, setting: Setting): Form[] {
    const { element, min, greedy } = node;
    const max = endsLook(node) ? min : node.max;
    // A capturing group is read even if it is repeated no times, since it affects the numbers of later groups.
    if (max === 0 && !/\((?!\?)/.test(element.raw)) return [[]];
    const once = this.#element(element, setting);
    if (max === Infinity) {
      if (min > 1 || !['\\s', ' '].includes(element.raw))
        throw new NotExpanded(`its pattern matches an unlimited number of forms, because of ${node.raw}`);
      const spaces: Form = [{ ...(once[0]![0] as CharacterStep), repeats: true }];
      return min === 0 ? [spaces, []] : [spaces];
    }
    if (max > MOST_MEMBERS) throw tooMany();
    const forms: Form[] = [];
    for (let times = min; times <= max; times++) {
      forms[greedy ? 'unshift' : 'push'](...this.#sequence(Array<Form[]>(times).fill(once)));
      if (forms.length > MOST_FORMS) throw tooMany();
    }
    return forms;
  }

  #character(node: AST.Node, setting: Setting): CharacterStep {
    const flags = (setting.ignoreCase ? 'i' : '') + (setting.isUnicode ? 'u' : '');
    const key = `${flags}/${node.raw}`;
    let step = this.#steps.get(key);
    if (!step) {
      const members = membersOf(node);
      // This expression only ever tests one character, so it cannot be slow.
      const source = node.type === 'Character' ? `\\u{${node.value.toString(16)}}` : node.raw;
      const one = new RegExp(`^${source}$`, node.type === 'Character' && !setting.isUnicode ? `${flags}u` : flags);
      const [only] = node.type === 'Character' ? members! : [];
      step = { kind: 'character', members, accepts: (character) => character === only || one.test(character) };
      this.#steps.set(key, step);
    }
    return step;
  }
}

/**
 * Parses a pattern by the strict grammar, which knows `\p{L}`, or else by the lax one, which lets any sign be escaped.
 */
function parse(source: string): { pattern: AST.Pattern; isUnicode: boolean } {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Only a project with a word list loads it.
  parser ??= new (require('@eslint-community/regexpp') as { RegExpParser: typeof RegExpParser }).RegExpParser();
  let cause = '';
  for (const unicode of [true, false]) {
    try {
      return { pattern: parser.parsePattern(source, 0, source.length, { unicode }), isUnicode: unicode };
    } catch (error) {
      cause = (error as Error).message.split(': ').at(-1)!.toLowerCase();
    }
  }
  throw new NotExpanded(`its pattern is not valid (${cause})`, true);
}

/** Whether a repeat is at the far end of a look-around, where only its minimum matters: `(?<!.*-)` is `(?<!-)`. */
function endsLook(node: AST.Quantifier): boolean {
  const { parent: look, elements } = node.parent;
  return look.type === 'Assertion' && elements.at(look.kind === 'lookahead' ? -1 : 0) === node;
}

function membersOf(node: AST.Node): string[] | undefined {
  switch (node.type) {
    case 'Character': {
      const character = String.fromCodePoint(node.value);
      // The lax grammar takes another dialect's `\A` or `\z` for a letter.
      if (/^[a-z]$/i.test(character) && node.raw === `\\${character}`)
        throw new NotExpanded(`Lens does not read ${node.raw} in a pattern`);
      return [character];
    }
    case 'CharacterClassRange': {
      const length = node.max.value - node.min.value + 1;
      if (length > MOST_MEMBERS) return undefined;
      return Array.from({ length }, (_, index) => String.fromCodePoint(node.min.value + index));
    }
    case 'CharacterClass': {
      if (/^\[\^?\[:/.test(node.raw)) throw new NotExpanded('Lens does not read POSIX classes in a pattern');
      const members = node.elements.map(membersOf);
      return node.negate || members.includes(undefined) ? undefined : (members as string[][]).flat();
    }
    case 'CharacterSet':
      if (node.kind === 'any' || node.negate) return undefined;
      return node.kind === 'space' ? [' '] : node.kind === 'digit' ? [...'0123456789'] : undefined;
    default:
      return undefined;
  }
}

function sizeOf(forms: Form[]): number {
  let size = 0;
  for (const form of forms) for (const step of form) size += step.kind === 'look' ? 1 + sizeOf(step.forms) : 1;
  return size;
}

function tooMany(): NotExpanded {
  return new NotExpanded('its pattern matches more than 1,000 forms, or very long ones');
}
