import { PLAIN_TEXT } from '../../documents/formats/plain-text';
import type { Concept } from '../../glossary/concept';
import { Analysis } from '../../match/analysis';
import type { Mention } from '../../match/mentions';
import { conceptUrl, destinationOf } from '../../targets/destination';
import { escapeMarkdown } from '../../text/escapes';
import { escapeHtml } from '../../text/html';
import { joinPath } from '../../text/paths';
import { applyEdits, overlapping, type Edit } from '../../text/span';
import { replacementsAt } from '../diagnostics/avoided-term';
import { namedCommands } from './commands';
import { clearMentions } from './find';

export const LINK_FORMATS = ['plain', 'markdown', 'wiki', 'html'] as const;

export type LinkFormat = (typeof LINK_FORMATS)[number];

export interface Replaced {
  result: string;
  /** How many places changed. */
  replacements: number;
  changed: boolean;
}

/** Reads Terraphim's other spellings too: `md`, `WikiLinks`, `plaintext`. */
export function linkFormatNamed(name: string): LinkFormat | undefined {
  const wanted = name.toLowerCase().replace(/links$|text$/, '');
  return wanted === 'md' ? 'markdown' : LINK_FORMATS.find((format) => format === wanted);
}

/**
 * Writes the concept's name for a true synonym or an avoided term, and applies the rewrite rules. A link format links
 * every clear mention too.
 */
export function replaceTerms(analysis: Analysis, format: LinkFormat): Replaced {
  // As plain text, so that a name is written as it is, and not escaped for Markdown.
  const plain = new Analysis({ text: analysis.text, format: PLAIN_TEXT }, analysis.graph, analysis.context);
  const commands = namedCommands(analysis);
  const byPlace = new Map(commands.map(({ start, edits }) => [start, edits]));
  for (const mention of clearMentions(analysis)) {
    // Where a rewrite rule has changed the words, the glossary only adds the link.
    const [command] = overlapping(commands, mention);
    if (command && (command.start !== mention.start || command.end !== mention.end)) continue;
    const renamed = command?.edits ?? renaming(plain, mention);
    byPlace.set(mention.start, format === 'plain' ? renamed : linking(analysis, mention, renamed, format));
  }
  const changes = [...byPlace.values()];
  const result = applyEdits(analysis.text, changes.flat());
  const replacements = changes.filter((edits) => edits.length > 0).length;
  return { result, replacements, changed: result !== analysis.text };
}

/**
 * The editor's fix for an avoided term, which also adjusts number, capitals and a/an. The last edit is that of the
 * term.
 */
function renaming(analysis: Analysis, mention: Mention): Edit[] {
  const term = mention.terms[0]!;
  if (term.concept.fixAsks) return [];
  // A synonym in a link's text or a title is the author's choice, and may be what the linked page is called.
  if (term.kind === 'name' || term.kind === 'topic' || (mention.limit && term.kind !== 'avoided')) return [];
  const [fix] = replacementsAt(analysis, { ...mention, terms: [{ ...term, kind: 'avoided' }] });
  return fix && !fix.needsPerson ? fix.edits : [];
}

function linking(analysis: Analysis, mention: Mention, renamed: Edit[], format: LinkFormat): Edit[] {
  const { start, end, text } = renamed.at(-1) ?? { ...mention, text: analysis.slice(mention) };
  if (mention.limit || !analysis.format?.markup?.canWrapInLink(analysis.text, { start, end }, mention.block!))
    return renamed;
  const { concept } = mention.terms[0]!;
  // The text is in no file, so a relative `url::` is written from the project's root.
  const { graph, context } = analysis;
  const origin = concept.url ? { graph, context, path: joinPath(context.root, 'text') } : analysis;
  const url = destinationOf(concept, origin) ?? conceptUrl(concept.id);
  const link =
    format === 'html'
      ? `<a href="${escapeHtml(url)}">${escapeHtml(text)}</a>`
      : format === 'wiki'
        ? wikiLink(text, concept, mention.block!.kind === 'cell')
        : `[${renamed.length > 0 ? escapeMarkdown(text) : text}](${url})`;
  return link ? [...renamed.slice(0, -1), { start, end, text: link }] : renamed;
}

function wikiLink(label: string, { name }: Concept, inTable: boolean): string | undefined {
  if (/[[\]|\r\n]/.test(name + label)) return undefined;
  return label === name ? `[[${name}]]` : `[[${name}${inTable ? '\\|' : '|'}${label}]]`;
}
