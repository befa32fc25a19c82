/** Writes a link from the `link` template of a glossary source. */
import { parseStructure, type DocumentFormat, type WrittenLink } from '../../documents/formats/format';
import { templateTagsIn } from '../../documents/not-prose';
import type { Block } from '../../documents/structure';
import type { Concept } from '../../glossary/concept';
import { addressOfTemplate, ID, TEXT } from '../../glossary/link-template';
import type { Analysis } from '../../match/analysis';
import { siteAddressOf, templateIn } from '../../targets/site-addresses';
import type { LinkContext } from '../../targets/target-kind';
import { termKey } from '../../text/fold';

/** Words that are safe in a template: they have nothing that could end an argument, a tag or the line. */
const PLAIN = /^[^"`<>{}[\]|\\$&%*\r\n]+$/;
const SAMPLE = { [TEXT]: 'words', [ID]: 'id' };

const understood = new WeakMap<DocumentFormat, Map<string, boolean>>();

/** Undefined if the concept has no template that is written in this document's format. */
export function templateFor(analysis: Analysis, concept: Concept): string | undefined {
  const template = templateIn(analysis, concept)?.text;
  if (template === undefined || !analysis.format) return undefined;
  const address = addressOfTemplate(template);
  if (address !== undefined && (address === template || siteAddressOf(concept, analysis.context) === undefined))
    return undefined;
  return isMarkupOf(analysis.format, template) ? template : undefined;
}

/** The link, or undefined if these words cannot go into the template here. */
export function filledTemplate(
  template: string,
  label: string,
  concept: Concept,
  block: Block,
  context: LinkContext,
): WrittenLink | undefined {
  if (block.kind === 'cell' && template.includes('|')) return undefined;
  const address = siteAddressOf(concept, context);
  if (address !== undefined) {
    const [before, after] = template
      .split(TEXT)
      .map((part) => part.replace(addressOfTemplate(template)!, () => address));
    return { text: before + label + after, target: address };
  }
  const { id } = concept.template!;
  if (concept.sources[0]?.nearestAnchor !== undefined && /#[\w-]*\{id\}/.test(template)) return undefined;
  // A template that lacks `{text}` shows the concept's name, and one that lacks `{id}` looks the words up as a name.
  const needsName = !template.includes(TEXT) || !template.includes(ID);
  const isName = template.includes(TEXT) ? termKey(label) === termKey(concept.name) : label === concept.name;
  const fits = (words: string): boolean => PLAIN.test(words) && !(words.includes("'") && template.includes("'"));
  // A site makes a heading's anchor before it expands the macro.
  if ((needsName && !isName) || !fits(label) || !fits(id) || block.kind === 'heading') return undefined;
  return { text: filled(template, { [TEXT]: label, [ID]: id }), target: id };
}

function filled(template: string, values: Record<string, string>): string {
  return template.replace(/\{(?:text|id)\}/g, (placeholder) => values[placeholder]!);
}

/** Whether the format's parser takes all of the template for markup, so that a reader sees the words alone. */
function isMarkupOf(format: DocumentFormat, template: string): boolean {
  if (!understood.has(format)) understood.set(format, new Map());
  const known = understood.get(format)!;
  if (!known.has(template)) {
    const text = `One ${filled(template, SAMPLE)} two.`;
    const { blocks, codeSpans, links } = parseStructure(text, format);
    const shown = blocks.flatMap(({ runs }) => runs.map(({ start, end }) => text.slice(start, end))).join('');
    const isRun = templateTagsIn(text).length === 0 || format.markup?.runsTemplateTags === true;
    const isLink = addressOfTemplate(template) !== undefined && links.length > 0;
    known.set(template, isRun && codeSpans.length === 0 && (isLink || /^One (?:words)* two\.$/.test(shown)));
  }
  return known.get(template)!;
}
