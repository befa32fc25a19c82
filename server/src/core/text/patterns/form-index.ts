import { matchAt, type Form, type FormMatch, type Passage } from './form';

/** A form is indexed by its first `DEPTH` characters, in at most `MOST_SPELLINGS` spellings. */
const DEPTH = 8;
const MOST_SPELLINGS = 64;
const SPACE = 32;

interface Filed<T> {
  form: Form;
  owner: T;
  rank: number;
}

interface Branch<T> {
  next: Map<number, Branch<T>> | undefined;
  filed: Filed<T>[] | undefined;
}

interface Found<T> extends FormMatch {
  owner: T;
  rank: number;
}

const foldedUnits = new Uint16Array(0x10000);

/** Finds the matches of many forms at once. The concept matcher cannot do this, since it knows only whole words. */
export class FormIndex<T extends { forms: readonly Form[] }> {
  /** Most forms start with `\b`, and need not be tried inside a word. */
  readonly #atEdges = newBranch<T>();
  readonly #anywhere = newBranch<T>();

  constructor(owners: readonly T[]) {
    let rank = 0;
    for (const owner of owners) for (const form of owner.forms) this.#file({ form, owner, rank: rank++ });
  }

  /**
   * All matches, which may overlap. They are in order of position, and then in the order of the owners and their forms.
   */
  find(passage: Passage): Found<T>[] {
    const { text } = passage;
    const markup = passage.markup?.charCodeAt(0) ?? -1;
    const found: Found<T>[] = [];
    let wasWord = false;
    for (let start = 0; start < text.length; start++) {
      const isWord = passage.isWordAt(text, start);
      if (text.charCodeAt(start) !== markup) {
        if (isWord !== wasWord) collect(this.#atEdges, passage, start, markup, found);
        collect(this.#anywhere, passage, start, markup, found);
      }
      wasWord = isWord;
    }
    return found.sort((a, b) => a.start - b.start || a.rank - b.rank);
  }

  #file(filed: Filed<T>): void {
    const first = filed.form.find(({ kind }) => kind === 'edge' || kind === 'character');
    let branches = [first?.kind === 'edge' ? this.#atEdges : this.#anywhere];
    for (const { members } of filed.form.filter((step) => step.kind === 'character').slice(0, DEPTH)) {
      const keys = [...new Set(members?.map((member) => fold(member.charCodeAt(0))))];
      if (!members || keys.length * branches.length > MOST_SPELLINGS) break;
      branches = branches.flatMap((branch) => keys.map((key) => branchOf(branch, key)));
      // What follows a space or a surrogate pair is at no fixed distance.
      if (keys.includes(SPACE) || members.some((member) => member.length > 1)) break;
    }
    for (const branch of branches) (branch.filed ??= []).push(filed);
  }
}

function collect<T>(root: Branch<T>, passage: Passage, start: number, markup: number, found: Found<T>[]): void {
  const { text } = passage;
  let branch: Branch<T> | undefined = root;
  for (let at = start; branch; at++) {
    if (branch.filed) {
      for (const { form, owner, rank } of branch.filed) {
        const match = matchAt(form, passage, start);
        if (match) found.push({ start, end: match.end, groups: match.groups, owner, rank });
      }
    }
    if (!branch.next) return;
    while (at < text.length && text.charCodeAt(at) === markup) at++;
    branch = at < text.length ? branch.next.get(fold(text.charCodeAt(at))) : undefined;
  }
}

function newBranch<T>(): Branch<T> {
  return { next: undefined, filed: undefined };
}

function branchOf<T>(parent: Branch<T>, key: number): Branch<T> {
  let branch = parent.next?.get(key);
  if (!branch) (parent.next ??= new Map()).set(key, (branch = newBranch()));
  return branch;
}

/** Folds a character, so that both cases and both widths of a letter are equal, as are all spaces. */
function fold(unit: number): number {
  if (foldedUnits[unit]) return foldedUnits[unit];
  const character = String.fromCharCode(unit);
  const folded = /\s/.test(character) ? SPACE : character.normalize('NFKC').toUpperCase().toLowerCase().charCodeAt(0);
  return (foldedUnits[unit] = folded);
}
