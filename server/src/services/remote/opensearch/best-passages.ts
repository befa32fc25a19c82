/**
 * Has OpenSearch pick the passages of a long file that match best, so that a reply stays small. The script runs only
 * for the hits of one page. A highlighter would analyse each whole file, which takes about a second for each megabyte.
 */
import { isUnspaced } from '../../../core/search/tokens';
import { weighed } from './lines';
import type { Sought } from './sought';

interface Clue {
  /** In lower case. */
  text: string;
  weight: number;
  /** Whether the text must be at the start of a word, and at its end. */
  starts: boolean;
  ends: boolean;
}

const MOST_PASSAGES = 4;
/** OpenSearch stops a script after a million turns of its loops. */
const MOST_STEPS = 300_000;
/** A word longer than this is searched for without its last letters, which its other forms may lack. */
const SHORTEST_BEGINNING = 4;
const ENDING_SHARE = 0.25;
const LONGEST_ENDING = 3;

/** It never changes, so it is compiled once, and a query's text reaches it only as parameters. */
const SCRIPT = `
  List passages = params._source.rest ?: [];
  String[] lower = new String[passages.size()];
  for (int at = 0; at < lower.length; at++) lower[at] = passages[at].toLowerCase(Locale.ROOT);
  double[] scores = new double[lower.length];
  int steps = params.steps;
  for (Map clue : params.clues) {
    String sought = clue.text;
    for (int at = 0; at < lower.length && steps-- > 0; at++) {
      for (int start = lower[at].indexOf(sought); start >= 0 && steps-- > 0; start = lower[at].indexOf(sought, start + 1)) {
        String text = passages[at].length() == lower[at].length() ? passages[at] : lower[at];
        int end = start + sought.length();
        if (clue.starts && start > 0 && Character.isLetter(text.charAt(start - 1)) && !Character.isUpperCase(text.charAt(start))) continue;
        if (clue.ends && end + 1 < text.length() && Character.isLowerCase(text.charAt(end)) && Character.isLowerCase(text.charAt(end + 1))) continue;
        scores[at] += clue.weight;
        break;
      }
    }
  }
  List picked = [];
  while (picked.size() < params.most && scores.length > 0) {
    int best = 0;
    for (int at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
    if (scores[best] == 0) break;
    picked.add(passages[best]);
    scores[best] = 0;
  }
  return picked;`;

export function bestPassages(sought: Sought): object {
  const clues = weighed(sought).flatMap(({ wording, weight }) => cluesOf(wording.text, weight));
  return { script: { source: SCRIPT, params: { clues, steps: MOST_STEPS, most: MOST_PASSAGES } } };
}

/** The strings to look for. The words of a phrase may also be joined as in an identifier. */
function cluesOf(wording: string, weight: number): Clue[] {
  const words = wording.trim().toLowerCase().split(/\s+/);
  const last = [...words.pop()!];
  const ending = Math.min(LONGEST_ENDING, Math.ceil(ENDING_SHARE * last.length));
  const beginning = last.slice(0, Math.max(SHORTEST_BEGINNING, last.length - ending)).join('');
  const starts = !isUnspaced(wording);
  const ends = starts && last.length < SHORTEST_BEGINNING;
  const texts = new Set([' ', '', '-', '_'].map((joint) => [...words, beginning].join(joint)));
  return [...texts].map((text) => ({ text, weight, starts, ends }));
}
