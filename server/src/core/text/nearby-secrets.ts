/**
 * Finds a long value that follows a secret's name, whatever the syntax: `<password>…`, `setPassword("…")`, a typed
 * constant, a table's row or a sentence. This is too loose for redaction, so it is used only where the value must also
 * look random.
 */
import { isSecretName, type Suspect } from './secrets';

/** The end of a name that may be a secret's. */
const NAME_END = /(?:secret|token|pass(?:w(?:or)?d|phrase)?|pwd|key|credentials?)(?![\w-])/gi;
const NAME = /(?:(?:api|access|secret|private) )?[\w-]+$/i;
const LONGEST_NAME = 60;
/** More names of secrets. Redaction leaves them out, as it ignores the value and would hide too much. */
const LOOSER_NAME = /^(?:pwd|requirepass)$|(?:app|auth|client|subscription)[_-]?key$/i;
/** Words that may come between a name and its value. */
const LINKING_WORDS = new Set('is to value default str string static const char final'.split(' '));
const REACH = 60;
const WORD = /[A-Za-z\d][^\s"'`<>{}()[\],.;:|\\=&]*/g;
const SHORTEST_VALUE = 16;
const LONGEST_VALUE = 500;

export function* valuesNearNames(text: string): Iterable<Suspect> {
  for (const { index, 0: ending } of text.matchAll(NAME_END)) {
    const end = index + ending.length;
    const after = text.slice(end, end + REACH + LONGEST_VALUE);
    const word = firstWordIn(after);
    // Straight after the name, these signs start a property, a path, a version or an escape.
    if (!word || word[0].length < SHORTEST_VALUE || /^[./@%]|\n[^]*\n/.test(after.slice(0, word.index))) continue;
    const name = NAME.exec(text.slice(Math.max(0, index - LONGEST_NAME), end))![0].replace(' ', '_');
    if (isSecretName(name) || LOOSER_NAME.test(name))
      yield { by: 'name', start: end + word.index, value: word[0], lead: name };
  }
}

function firstWordIn(text: string): RegExpExecArray | undefined {
  WORD.lastIndex = 0;
  for (let word; (word = WORD.exec(text)) && word.index <= REACH;)
    if (!LINKING_WORDS.has(word[0].toLowerCase())) return word;
  return undefined;
}
