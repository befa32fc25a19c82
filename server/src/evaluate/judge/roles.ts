import type { Graph } from '../../core/glossary/graph';
import { globsOf } from '../../core/text/scope';
import { termsOf } from '../../core/glossary/terms';
import { termKey } from '../../core/text/fold';
import { DISK } from '../../host/disk';
import { namesIn } from '../../host/files';
import { installedPath } from '../../host/installation';
import { UserError } from '../../host/user-error';
import {
  judgingRoleSchema,
  type Direction,
  type Manifest,
  type QuerySpec,
  type RoleSpec,
  type TermSet,
} from './schema';
import { readSettings } from './settings-file';
import { termSetMatcher } from './term-sets';

export const ROLES_FOLDER = 'terraphim_settings/roles';

export interface JudgingQuery {
  id: string;
  text: string;
  expected: Direction;
  /** The names of the term sets whose matches count for it. */
  termSets: string[];
}

export interface JudgingRole {
  id: string;
  name: string;
  weight: number;
  termSets: TermSet[];
  queries: JudgingQuery[];
}

/**
 * The roles that the manifest lists, or else all of them. A project's role replaces a built-in one of the same name.
 */
export function loadRoles(folder: string, manifest: Manifest, graph: Graph, notes: string[]): JudgingRole[] {
  const builtIn = rolesIn(installedPath('templates/evaluate/roles'), 'templates/evaluate/roles');
  const known = byId([...builtIn, ...rolesIn(`${folder}/${ROLES_FOLDER}`, ROLES_FOLDER)]);
  const named = (id: string, roles: Map<string, RoleSpec>): RoleSpec => {
    const role = roles.get(slug(id));
    if (role) return role;
    throw new UserError(`The manifest names the role “${id}”, which is not one of ${[...roles.keys()].join(', ')}.`);
  };
  const listed = manifest.roles.map((role) =>
    typeof role === 'string' ? named(role, known) : extended(known.get(slug(role.role_id)), role),
  );
  const chosen = listed.length > 0 ? byId(listed) : known;
  const shared = [...known.values(), ...builtIn]
    .flatMap((role) => role.term_sets)
    .filter((set) => typeof set !== 'string');
  const askedOf = manifest.queries.map((query) => ({ query, role: named(query.role_id, chosen) }));

  return Array.from(chosen, ([id, role]) => {
    const termSets = role.term_sets.map((set) =>
      typeof set === 'string' ? termSetNamed(set, shared, graph, notes) : set,
    );
    const asked = [...role.queries, ...askedOf.filter((each) => each.role === role).map(({ query }) => query)];
    const queries = new Map(asked.map((query) => [slug(query.query_text), query]));
    return {
      id,
      name: role.name ?? role.role_id,
      weight: role.scoring_weights?.search_score ?? 1,
      termSets,
      queries: Array.from(queries, ([name, query]) => resolved(`${id}/${name}`, query, termSets)),
    };
  });
}

function rolesIn(folder: string, shown: string): RoleSpec[] {
  return namesIn(folder, DISK)
    .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
    .map((name) => readSettings(`${folder}/${name}`, `${shown}/${name}`, judgingRoleSchema));
}

function byId(roles: RoleSpec[]): Map<string, RoleSpec> {
  return new Map(roles.map((role) => [slug(role.role_id), role]));
}

function slug(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
}

function extended(base: RoleSpec | undefined, role: RoleSpec): RoleSpec {
  if (!base) return role;
  const [term_sets, queries] = [
    [...base.term_sets, ...role.term_sets],
    [...base.queries, ...role.queries],
  ];
  return { ...base, ...role, term_sets, queries };
}

/** Resolves a name to a concept of the glossary, else to a role's term set, else to the name itself as a phrase. */
function termSetNamed(name: string, shared: TermSet[], graph: Graph, notes: string[]): TermSet {
  const concept = graph.named(name) ?? graph.concept(name);
  const titles = graph.meanings(name).map((meaning) => `“${graph.titleOf(meaning)}”`);
  if (titles.length > 1)
    notes.push(`“${name}” has several meanings, and the first is counted. Name one of ${titles.join(', ')}.`);
  if (concept) {
    const terms = termsOf(concept).map(({ text }) => text);
    return { ...literalSet(name, terms), files: concept.holdsIn ? globsOf(concept.holdsIn) : [] };
  }
  const set = shared.find((each) => [each.name, ...each.aliases].some((own) => termKey(own) === termKey(name)));
  if (!set) notes.push(`No term set or concept is named “${name}”, so only that phrase is counted.`);
  return set ?? literalSet(name, [name]);
}

function literalSet(name: string, terms: string[]): TermSet {
  return { name, aliases: [], terms, in: [], files: [], confidence: 1 };
}

/** Finds the term sets that a query names. If it names none, its text is added to `termSets` as a phrase to count. */
function resolved(id: string, query: QuerySpec, termSets: TermSet[]): JudgingQuery {
  const { query_text: text, expected_signal: expected, confidence_threshold: threshold } = query;
  const named = termSetMatcher(termSets, (set) => [set.name, ...set.aliases])(text).map(({ set }) => set);
  if (named.length === 0) {
    named.push(literalSet(text, [text]));
    termSets.push(...named);
  }
  const sure = named.filter((set) => set.confidence >= threshold);
  return { id, text, expected, termSets: [...new Set(sure.map((set) => set.name))] };
}
