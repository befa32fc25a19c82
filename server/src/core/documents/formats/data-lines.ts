/** Finds the lists, settings and commands in a text file, which need not hold sentences. */
import { spansOf, type Span } from '../../text/span';
import { templateTagsIn } from '../not-prose';
import { readsAsProse } from '../sentences';

/** A prompt, a setting, or columns. */
const SIGN_OF_DATA = /^(?:[$%]|>>>) |^[\w.-]+ ?[:+]?=|\w\t+\S/;
const HEADING_MARK = /^#+ +/;
const CODE_INDENT = /^(?: {4}|\t)/;

/** The spans that do not read as prose. */
export function dataIn(text: string): Span[] {
  const data = templateTagsIn(text);
  let above: string | undefined;
  let isExample = false;
  let isIntroduced = false;
  for (const line of spansOf(text, 0, /[^\n]*\n|[^\n]+/g)) {
    const written = text.slice(line.start, line.end);
    const words = written.trim().replace(HEADING_MARK, '');
    if (words === '') {
      above = undefined;
      continue;
    }
    isExample = CODE_INDENT.test(written) && (isExample || isIntroduced);
    isIntroduced = words.endsWith(':');
    above = !isExample && !SIGN_OF_DATA.test(words) && readsAsProse(words, above) ? words : undefined;
    if (above === undefined) data.push(line);
  }
  return data;
}
