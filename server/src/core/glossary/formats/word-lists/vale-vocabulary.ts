/** Vale makes two rules of its vocabularies: `Vale.Terms` of each accept.txt, and `Vale.Avoid` of each reject.txt. */
import { baseName } from '../../../text/paths';
import type { Form } from '../../../text/patterns/form';
import type { WordRule } from '../../word-rules';
import { asTyped } from './data';
import type { Line, Pattern, Reading } from './reading';
import * as vale from './vale-rule';

interface Entry extends Line {
  text: string;
}

/**
 * Adds the vocabularies' rules to `reading`. Returns the forms of the accepted words, which other rules do not report.
 */
export function readVocabulary(
  files: { path: string; text: string }[],
  setup: vale.ValeSetup,
  reading: Reading,
): Form[] {
  const entriesIn = (name: string): Entry[] =>
    files.filter(({ path }) => baseName(path).toLowerCase() === name).flatMap(entriesOf);
  const patternOf = ({ text }: Entry, ignoreCase: boolean): Pattern =>
    vale.valePattern(text, ignoreCase, setup.wordTemplate ?? vale.WHOLE_WORDS);
  const accepted = entriesIn('accept.txt');
  const right = accepted.flatMap((entry) => reading.formsIfFinite(patternOf(entry, false)) ?? []);

  const add = (name: string, entries: Entry[], ignoreCase: boolean, judge: WordRule['judge']): void => {
    const reason = setup.whyOff(name, 'error');
    if (reason && entries[0]) return reading.leaveOut(entries[0], name, reason);
    const rules = entries
      .toSorted((a, b) => b.text.length - a.text.length)
      .flatMap((entry) => {
        const forms = reading.formsOf(entry, entry.text, patternOf(entry, ignoreCase));
        return forms ? { forms, judge, path: entry.path, line: entry.line } : [];
      });
    reading.add({ ...vale.valeList(name, 'error', setup), rules });
  };
  add(
    'Vale.Terms',
    accepted,
    true,
    remembered(({ text }) => {
      if (vale.isWholly(right, text)) return undefined;
      const wanted = vale.respellingsOf(right, text);
      return wanted[0] ? { message: vale.valeMessage(vale.USE_INSTEAD, wanted[0], text), wanted } : undefined;
    }),
  );
  add('Vale.Avoid', entriesIn('reject.txt'), false, ({ text }) =>
    vale.isWholly(right, text) ? undefined : { message: `Avoid using '${text}'.`, wanted: [] },
  );
  return right;
}

/** Caches the verdicts, since each use of an accepted word is compared with every accepted word. */
function remembered(judge: WordRule['judge']): WordRule['judge'] {
  const verdicts = new Map<string, ReturnType<WordRule['judge']>>();
  return (found) => {
    if (!verdicts.has(found.text)) verdicts.set(found.text, judge(found));
    return verdicts.get(found.text);
  };
}

function entriesOf({ path, text }: { path: string; text: string }): Entry[] {
  const lines = asTyped(text)
    .split('\n')
    .map((written, line) => ({ text: written.trim(), path, line }));
  return lines.filter((entry) => !/^(?:#\s|#?$)/.test(entry.text));
}
