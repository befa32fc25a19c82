import * as z from 'zod/mini';
import { neverLinkedBy } from '../core/features/links/never-linked';
import { definitionsOf, type Concept, type TermKind } from '../core/glossary/concept';
import { synonymsOf } from '../core/glossary/terms';
import { encodePath } from '../core/text/escapes';
import type { View } from '../project/view';
import { relatedTo } from '../services/graph';
import type { McpSession } from './session';

export const CONCEPT_PREFIX = 'terraphim://concept/';

const texts = z.array(z.string());

export const conceptCard = z.object({
  id: z.string(),
  name: z.string(),
  uri: z.string(),
  description: z.string(),
  synonyms: texts,
  covers: texts,
  avoid: texts,
  severity: z.optional(z.string()),
  reason: z.optional(z.string()),
  fix: z.optional(z.string()),
  link: z.optional(z.literal('never')),
  related: texts,
  url: z.optional(z.string()),
  defined_in: texts,
  /** Left out if the concept applies to the whole project. */
  scope: z.optional(z.string()),
});

type Card = z.output<typeof conceptCard>;

/** It names the role only when that is not the selected one. */
export function conceptUri({ id }: Concept, { role }: View, { project }: McpSession): string {
  const query = role.name === project.role().name ? '' : `?role=${encodeURIComponent(role.name)}`;
  return CONCEPT_PREFIX + encodePath(id) + query;
}

export function cardOf(concept: Concept, view: View, session: McpSession): Card {
  const { id, name, avoided, url, sources } = concept;
  const description = definitionsOf(concept)
    .map((one) => (one.context && `${one.context}: `) + one.description)
    .join('\n\n');
  const ofKind = (kind: TermKind): string[] =>
    synonymsOf(concept).flatMap((term) => (term.kind === kind ? term.text : []));
  const related = relatedTo(concept, view).map((other) => other.name);
  return {
    id,
    name,
    uri: conceptUri(concept, view, session),
    description,
    synonyms: ofKind('synonym'),
    covers: ofKind('topic'),
    avoid: avoided,
    severity: concept.severity,
    reason: concept.reason,
    fix: [concept.fixAsks && 'ask', concept.fixRespells && 'respell'].filter(Boolean).join(', ') || undefined,
    link: neverLinkedBy(concept, view.graph, view.context) ? 'never' : undefined,
    related: related.sort(),
    url,
    defined_in: sources.map(
      ({ path, sheet, nameRange }) => `${view.nameOf(path)}${sheet ? ` (${sheet})` : ''}:${nameRange.start.line + 1}`,
    ),
    scope: concept.holdsIn?.name,
  };
}

export function cardText(card: Card): string {
  const { name, description, synonyms, covers, avoid, related, url, defined_in, scope } = card;
  const one = (value?: string): string[] => (value ? [value] : []);
  const facts = {
    'Applies to': scope ? [scope] : [],
    Synonyms: synonyms,
    Covers: covers,
    Avoid: avoid,
    Severity: one(card.severity),
    Reason: one(card.reason),
    Fix: one(card.fix),
    Link: one(card.link),
    Related: related,
    URL: one(url),
    'Defined in': defined_in,
  };
  const lines = Object.entries(facts).flatMap(([label, items]) =>
    items.length > 0 ? `- ${label}: ${items.join(', ')}` : [],
  );
  return [`# ${name}`, description, lines.join('\n')].filter(Boolean).join('\n\n');
}
