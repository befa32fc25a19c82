/** The verbs and adjectives that a noun was made from: "containerized" for containerization. */
import { Endings } from '../endings';
import { singularOf } from './grammar';

const OF_SAME_MEANING = `ability > able ably; ibility > ible ibly
  ization isation > ize izes ized izing ise ises ised ising; ication > y ies ied ying
  ation > ate ates ated ating; ction > ct cts cted cting; ption > pt pts pted pting
  ence ency > ent ently; ance ancy > ant antly; ment > - s ed ing; ing > - e s es ed; al > ally`;
/** "Scale" may stand for scalability, but "port" does not for portability. Only a definition can show which it is. */
const IF_DEFINED_SO = 'ability ation > - e s es ed ing; ing > er ers';
/** Of the written word: "bill" is more than billing, and "state" is no station. */
const SHORTEST = 5;

let tables: { sure: Endings; ifDefined: Endings } | undefined;

export function isDerivation(word: string, listed: string, definition: readonly string[]): boolean {
  const noun = singularOf(listed);
  if (singularOf(word) === noun) return true;
  const { sure, ifDefined } = (tables ??= {
    sure: new Endings(OF_SAME_MEANING),
    ifDefined: new Endings(IF_DEFINED_SO),
  });
  const isIn = (table: Endings, form: string): boolean => form.length >= SHORTEST && table.basesOf(form).includes(noun);
  return isIn(sure, word) || (isIn(ifDefined, word) && definition.some((form) => isIn(ifDefined, form)));
}
