import { either } from '../../../text/either';
import { isGenerated } from '../../generated';

/** Long enough for a page's head, or for its footer. */
const EDGE = 5000;
const GENERATOR = /<meta\s(?=[^<>]*\bname=["']?generator\b)[^<>]*>/i;
/** Editors that call themselves the generator of a page that a person goes on editing. */
const EDITORS = either([/tidy|dreamweaver|frontpage|bluefish|amaya|kompozer|seamonkey/, /bbedit|emacs|\bvim\b/], 'i');
const NOTICE = /<!--[^<>]{0,40}\bgenerated (?:by|from|using|with)\b/i;
const CREDIT = /\bgenerated (?:by|using|with):?\s+<a\s/i;
/** What documentation and coverage tools leave in the head of their pages. */
const TOOL_FILES = either([
  /documentation_options\.js/, // Sphinx
  /coverage_html\w*\.js/, // coverage.py
  /jacoco-resources/, // JaCoCo
  /gcov\.css/, // LCOV
  /<title>Code coverage report for/, // Istanbul
  /\.cov10 \{/, // Go's cover tool
]);
const TEMPLATE_TAG = /\{\{|\{%|<%|<\?php/;
const SHORTEST_MINIFIED = 2000;
const MINIFIED_LINE = { characters: 500, tags: 20 };

/** Whether a program wrote the page. Its words are checked in its source, and an edit here would be lost. */
export function isGeneratedPage(text: string): boolean {
  const head = text.slice(0, EDGE);
  if (isGenerated(head) || isMinified(text)) return true;
  const generator = GENERATOR.exec(head)?.[0];
  const isSigned =
    (generator !== undefined && !EDITORS.test(generator)) ||
    NOTICE.test(head) ||
    TOOL_FILES.test(head) ||
    CREDIT.test(text.slice(-EDGE));
  // A page with template tags is the generator's own layout, which has the same marks.
  return isSigned && !TEMPLATE_TAG.test(head.replace(/<(script|style|pre|code)\b[^]*?(?:<\/\1|$)/gi, ''));
}

function isMinified(text: string): boolean {
  if (text.length < SHORTEST_MINIFIED) return false;
  const lines = countOf('\n', text) + 1;
  return text.length > lines * MINIFIED_LINE.characters && countOf('<', text) > lines * MINIFIED_LINE.tags;
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let index = text.indexOf(character); index >= 0; index = text.indexOf(character, index + 1)) count++;
  return count;
}
