import type { GraphFile } from '../../core/glossary/formats/format';
import type { Problem } from '../../host/user-error';
import { leftOutOf, type LeftOut } from '../left-out';

/** What one source gives, and what it does not. */
export interface Contents {
  format: string;
  concepts: number;
  /** The number of rules, if it is a word list. */
  rules: number;
  checklists: number;
  /** What is wrong in it, and then the entries that Lens has no use for. */
  leftOut: LeftOut[];
}

export function contentsOf(format: string, files: GraphFile[], problems: Problem[]): Contents {
  const sum = (count: (file: GraphFile) => number): number => files.reduce((all, file) => all + count(file), 0);
  return {
    format,
    concepts: sum((file) => file.concepts.length),
    rules: sum((file) => (file.wordLists ?? []).flatMap(({ rules }) => rules).length),
    checklists: sum((file) => (file.checklist ? 1 : 0)),
    leftOut: [...problems, ...leftOutOf(files)],
  };
}

export function givesNothing({ concepts, rules, checklists }: Contents): boolean {
  return concepts + rules + checklists === 0;
}
