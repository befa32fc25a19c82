import * as z from 'zod/mini';
import { edgesOf } from '../core/features/graph/edges';
import type { Concept, TermKind } from '../core/glossary/concept';
import { synonymsOf } from '../core/glossary/terms';
import { encodePath } from '../core/text/escapes';
import { contextOf } from '../project/analyse';
import type { InRole, Session } from './session';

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
  related: texts,
  url: z.optional(z.string()),
  defined_in: texts,
});

type Card = z.output<typeof conceptCard>;

/** It names the role only when that is not the selected one. */
export function conceptUri({ id }: Concept, { project, role }: InRole): string {
  const query = role === project.selectedRole ? '' : `?role=${encodeURIComponent(role.name)}`;
  return CONCEPT_PREFIX + encodePath(id) + query;
}

export function cardOf(concept: Concept, inRole: InRole, session: Session): Card {
  const { project, role, graph } = inRole;
  const { id, name, description, avoided, url, sources } = concept;
  const ofKind = (kind: TermKind): string[] =>
    synonymsOf(concept).flatMap((term) => (term.kind === kind ? term.text : []));
  const related = edgesOf(graph, contextOf(project, role))
    .flatMap(({ from, to }) => (from === id ? to : to === id ? from : []))
    .flatMap((other) => graph.concept(other)?.name ?? []);
  return {
    id,
    name,
    uri: conceptUri(concept, inRole),
    description,
    synonyms: ofKind('synonym'),
    covers: ofKind('topic'),
    avoid: avoided,
    related: related.sort(),
    url,
    defined_in: sources.map(({ path, nameRange }) => `${session.nameOf(path)}:${nameRange.start.line + 1}`),
  };
}

export function cardText({ name, description, synonyms, covers, avoid, related, url, defined_in }: Card): string {
  const facts = {
    Synonyms: synonyms,
    Covers: covers,
    Avoid: avoid,
    Related: related,
    URL: url ? [url] : [],
    'Defined in': defined_in,
  };
  const lines = Object.entries(facts).flatMap(([label, items]) =>
    items.length > 0 ? `- ${label}: ${items.join(', ')}` : [],
  );
  return [`# ${name}`, description, lines.join('\n')].filter(Boolean).join('\n\n');
}
