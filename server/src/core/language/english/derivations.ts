/** Relates a noun to the verbs and adjectives that it comes from: "containerization" to "containerized". */
import { Endings } from '../endings';
import { wordRarity } from './dictionary';
import { singularOf } from './grammar';

const OF_SAME_MEANING = `ability > able ably; ibility > ible ibly
  ization isation > ize izes ized izing ise ises ised ising; ication > y ies ied ying
  ation > ate ates ated ating; ction > ct cts cted cting; ption > pt pts pted pting
  ence ency > ent ently; ance ancy > ant antly; ment > - s ed ing; ing > - e s es ed; al > ally`;
/**
 * These endings count only if the term's definition uses such a form. "Scale" may mean scalability, but "port" does not
 * mean portability.
 */
const IF_DEFINED_SO = 'ability ation > - e s es ed ing; ing > er ers';
/** A shorter written word has too many other meanings: "bill" is not only about billing. */
const SHORTEST = 5;
const COMMONEST = 10;

let tables: { sure: Endings; ifDefined: Endings } | undefined;

export function isDerivation(word: string, listed: string, definition: () => string[]): boolean {
  const noun = singularOf(listed);
  if (singularOf(word) === noun) return true;
  const { sure, ifDefined } = (tables ??= {
    sure: new Endings(OF_SAME_MEANING),
    ifDefined: new Endings(IF_DEFINED_SO),
  });
  const isIn = (table: Endings, form: string): boolean => form.length >= SHORTEST && table.basesOf(form).includes(noun);
  if (!isIn(sure, word) && !isIn(ifDefined, word)) return false;
  // The commonest words often mean something else: "state" is not about statements, nor "apply" about applications.
  if (isIn(sure, word) && wordRarity(word) !== COMMONEST) return true;
  return definition().some((form) => isIn(sure, form) || isIn(ifDefined, form));
}
