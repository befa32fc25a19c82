/** Limits the edits between a template's paired tags. */
import { wordSet } from '../../../text/fold';
import type { Span } from '../../../text/span';
import type { Regions } from '../markdown/regions';
import { readTemplates } from '../markdown/templates';
import type { TemplateTag } from './template-tags';

/** Handlebars' helpers that choose or repeat their body, and leave it as it is. */
const TRANSPARENT = wordSet('if each unless with let');
const SECTION = /^\{\{+~?\s*([#^/])[>*]?\s*([\w./-]+)/;
/** The start of a control statement in ERB or EJS. */
const CONTROL = /^<%[-_]?\s*(?:if|unless|case|while|until|for|begin)\b/;
const CALL_WITH_BODY = /(?:\bdo|\{)\s*(?:\|[^|]*\|\s*)?[-_]?%>$/;
const LOOP = /\.(?:each\w*|forEach|times|map)\b/;
const END = /^<%[-_]?\s*(?:end\b|\})/;
const TAIL = 200;

export function readTemplateBodies(text: string, tags: readonly TemplateTag[], regions: Regions): void {
  if (tags.length === 0) return;
  readTemplates(text, [], regions);
  const sections = new Map<string, number>();
  const blocks: (number | undefined)[] = [];
  for (const tag of tags) {
    const written = text.slice(tag.start, tag.end);
    const [, sign, name = ''] = SECTION.exec(written) ?? [];
    // Any other helper may translate its body, take it for a key, or put a link around it.
    if (sign === '/') {
      regions.add({ start: sections.get(name) ?? tag.start, end: tag.start }, 'read-only');
      sections.delete(name);
    } else if (sign && !TRANSPARENT.has(name) && !sections.has(name)) sections.set(name, tag.end);
    else if (tag.kind === 'code' && written.startsWith('<%'))
      regions.add(bodyEndedBy(written, tag, blocks), 'words-only');
  }
}

/** The body of a call such as `link_to … do`, if the tag ends one. `open` has where each open call's body starts. */
function bodyEndedBy(written: string, tag: Span, open: (number | undefined)[]): Span {
  const ends = END.test(written);
  const start = ends ? open.pop() : undefined;
  if (CONTROL.test(written)) open.push(undefined);
  else if (CALL_WITH_BODY.test(written.slice(-TAIL))) open.push(ends || LOOP.test(written) ? start : tag.end);
  return { start: start ?? tag.start, end: tag.start };
}
