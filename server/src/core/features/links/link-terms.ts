import type { Concept } from '../../glossary/concept';
import { localUrlOf } from '../../glossary/local-url';
import type { Analysis } from '../../match/analysis';
import { isAvoided, type Mention } from '../../match/mentions';
import { hasOwnSense } from '../../match/sense';
import { withSuffix } from '../../match/token-pieces';
import { TARGET_KINDS } from '../../targets/index';
import { contains, overlapping, type Edit, type Span } from '../../text/span';
import { isSuppressed } from '../suppression';
import { neverLinkedBy } from './never-linked';
import { filledTemplate, templateFor } from './templated-link';
import { passingMentions } from './topic-terms';

export interface LinkEdit extends Edit {
  concept: Concept;
  mention: Mention;
  /** A `kg:` link, which no renderer but the editor's can follow. */
  editorOnly: boolean;
}

/**
 * For each concept that the document does not link yet, links its first clear mention that has the right sense and is
 * not in a heading.
 */
export function linkAll(analysis: Analysis, within?: Span): LinkEdit[] {
  if (!analysis.format?.markup) return [];
  const linked = new Set(analysis.conceptLinks.flatMap((link) => (link.form === 'definition' ? [] : link.concepts)));
  const isInPassing = passingMentions(analysis);
  const edits: LinkEdit[] = [];
  const { mentions } = analysis;
  for (let index = 0; index < mentions.length; index++) {
    const mention = mentions[index]!;
    const { concept, text: subject } = mention.terms[0]!;
    if (!mention.clear || linked.has(concept) || mention.block?.kind === 'heading' || isAvoided(mention)) continue;
    if (
      neverLinkedBy(concept, analysis.graph, analysis.context) ||
      (within && !contains(within, mention)) ||
      isSuppressed(analysis, { start: mention.start, end: mention.end, code: 'unlinked-term', subject })
    )
      continue;
    // In `foo$state`, a link on the first half would make the second half a word of its own, which a second run would
    // then link.
    const next = analysis.mentions[index + 1];
    if ((next?.start === mention.end && !next.clear) || isInPassing(mention)) continue;
    if (!hasOwnSense(mention, analysis)) continue;
    const own = analysis.definedAt(mention.start);
    const edit = mention.terms.some((term) => term.concept === own) ? undefined : linkEdit(analysis, mention, concept);
    if (!edit) continue;
    edits.push(edit);
    linked.add(concept);
  }
  return edits;
}

/** One way to link the mention for each concept that it can mean. */
export function linksAt(analysis: Analysis, mention: Mention): LinkEdit[] {
  if (!analysis.format?.markup) return [];
  const own = analysis.definedAt(mention.start);
  return mention.terms.flatMap(({ concept }) => (concept === own ? [] : (linkEdit(analysis, mention, concept) ?? [])));
}

function linkEdit(analysis: Analysis, found: Mention, concept: Concept): LinkEdit | undefined {
  const mention = withSuffix(analysis.text, found, analysis.language);
  const { start, end, block } = mention;
  const markup = analysis.format?.markup;
  if (!block || mention.limit || !markup?.canWrapInLink(analysis.text, mention, block)) return undefined;
  const page = localUrlOf(concept);
  if (page && page.path === analysis.path && !page.suffix) return undefined;
  if (overlapping(analysis.conceptLinks, mention).length > 0) return undefined;
  const label = analysis.slice(mention);
  const template = templateFor(analysis, concept);
  const link = template
    ? filledTemplate(template, label, concept, block, analysis.context)
    : markup.link({
        label,
        targetAs: (kind) => TARGET_KINDS[kind].targetOf(concept, analysis, label),
        style: analysis.context.linkFormat,
        text: analysis.text,
        span: mention,
        block,
      });
  return link && { start, end, text: link.text, concept, mention, editorOnly: link.target.startsWith('kg:') };
}
