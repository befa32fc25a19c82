import { markdownInline, plainText } from '../../documents/formats/markdown/inline';
import type { InlinePiece } from '../../documents/inline-piece';
import { definitionsOf, type Concept, type Term } from '../../glossary/concept';
import { synonymsOf } from '../../glossary/terms';
import type { Analysis } from '../../match/analysis';
import { matcherOf, resolveConcepts } from '../../match/graph-matcher';
import { isAvoided, type Mention } from '../../match/mentions';
import { isClearAsWritten } from '../../match/strength';
import { wantedFor } from '../../match/swaps';
import type { Span } from '../../text/span';
import { neverLinkedBy } from '../links/never-linked';
import { listedTermAt } from './listed-term';
import type { HoverStyle } from './styles';
import { targetAt } from './target';

const MOST_SYNONYMS = 12;
const MOST_CARDS = 5;
const MOST_DEFINITIONS = 10;
const LONGEST_DESCRIPTION = 600;

/** Gives the address that opens a concept, if it has one. */
export type AddressOf = (concept: Concept) => string | undefined;

export function hoverAt(
  analysis: Analysis,
  offset: number,
  addressOf: AddressOf,
  style: HoverStyle,
): (Span & { text: string }) | undefined {
  const listed = listedTermAt(analysis, offset);
  if (listed)
    return { start: listed.item.start, end: listed.item.end, text: explainTerm(listed.term, analysis, style) };
  const target = targetAt(analysis, offset);
  if (!target || target.isDefinition) return undefined;
  const cards = target.concepts.slice(0, MOST_CARDS).map((concept) => card(concept, analysis, addressOf, style));
  if (target.concepts.length > MOST_CARDS)
    cards.push(`And ${list(target.concepts.slice(MOST_CARDS).map(({ name }) => style.text(name)))}`);
  const note = target.mention && isAvoided(target.mention) ? avoidedNote(target.mention, analysis, style) : '';
  return { start: target.start, end: target.end, text: note + cards.join('\n\n---\n\n') };
}

/**
 * The warning above the cards. It names the replacement only if that is not the concept's name, which the card shows.
 */
function avoidedNote({ terms }: Mention, { language }: Analysis, style: HoverStyle): string {
  const wanted = terms.map((term) => wantedFor(term, language));
  const isByName = terms.every(({ concept }, at) => concept.name === wanted[at]);
  const advice = isByName ? 'Use:' : `Use ${wanted.map((words) => `“${style.text(words)}”`).join(' or ')}.`;
  return `“${style.text(terms[0]!.text)}” is avoided. ${advice}\n\n`;
}

/** The description as text, with its code spans. Pictures and links in a concept file must not act in a hover. */
export function descriptionOf({ description }: Pick<Concept, 'description'>, style: HoverStyle): string {
  let room = LONGEST_DESCRIPTION;
  const pieces: InlinePiece[] = [];
  for (const { text, isCode } of markdownInline(description.slice(0, 10 * LONGEST_DESCRIPTION))) {
    const shown = text.length > room ? `${text.slice(0, room).replace(/\s\S*$/, '')}…` : text;
    const last = pieces.at(-1);
    if (last && !last.isCode && !isCode) last.text += shown;
    else pieces.push({ text: shown, isCode });
    if ((room -= text.length) < 0) break;
  }
  // A backtick would end the span that the hover puts around code.
  return pieces
    .map(({ text, isCode }) => (isCode && !text.includes('`') ? style.code(text) : style.text(text)))
    .join('');
}

function card(concept: Concept, { graph, context }: Analysis, addressOf: AddressOf, style: HoverStyle): string {
  const linked = (other: Concept): string => {
    const address = addressOf(other);
    return address ? style.link(style.text(other.name), address) : style.text(other.name);
  };
  const synonyms = synonymsOf(concept);
  const ofKind = (kind: Term['kind']): string[] =>
    synonyms.filter((term) => term.kind === kind).map(({ text }) => style.text(text));
  const related = concept.related.map((name) => resolveConcepts(graph, name).map(linked)[0] ?? style.text(name));
  const rule = neverLinkedBy(concept, graph, context);
  const facts = {
    Synonyms: ofKind('synonym'),
    Covers: ofKind('topic'),
    Avoid: concept.avoided.map(style.text),
    Incorrect: (concept.incorrectForms ?? []).filter((form) => !concept.avoided.includes(form)).map(style.text),
    Reason: concept.reason && concept.reason !== plainText(concept.description) ? [style.text(concept.reason)] : [],
    Related: related,
    Linking: rule ? [`not suggested, because of ${style.code(rule)}`] : [],
  };
  const lines = Object.entries(facts).flatMap(([label, items]) =>
    items.length > 0 ? [`${style.emphasis(`${label}:`)} ${list([...new Set(items)])}`] : [],
  );
  const definitions = definitionsOf(concept).map(
    (one) => (one.context && `${style.emphasis(`${style.text(one.context)}:`)} `) + descriptionOf(one, style),
  );
  const shown = definitions.slice(0, MOST_DEFINITIONS);
  if (definitions.length > shown.length) shown.push(`And ${definitions.length - shown.length} more`);
  return [style.strong(linked(concept)), ...shown, lines.join(style.lineBreak)].filter(Boolean).join('\n\n');
}

function list(items: string[]): string {
  const more = items.length - MOST_SYNONYMS;
  return items.slice(0, MOST_SYNONYMS).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function explainTerm(term: Term, { graph, context }: Analysis, style: HoverStyle): string {
  const rule = neverLinkedBy(term.concept, graph, context);
  const linking = rule
    ? `but never suggested for linking, because of ${style.code(rule)}`
    : 'and suggested for linking';
  const matched = matcherOf(graph).whole(term.text)?.terms ?? [];
  const others = matched
    .filter(({ concept }) => concept !== term.concept)
    .map(({ concept }) => style.text(concept.name));
  const reason =
    term.kind === 'topic'
      ? 'it is an everyday word in a long list. Make it an alias if it always means'
      : 'it is too short to be sure that it means';
  const strength =
    matched.length === 0
      ? `Never matched in prose: it is too common a word, or it is in ${style.code('ignoreTerms')}.`
      : isClearAsWritten(term, graph.language)
        ? `Clear: it is completed, ${linking}.`
        : `Faint: it answers a hover or a search, but is never suggested, as ${reason} ${style.text(term.concept.name)}.`;
  return [
    style.strong(style.text(term.text)),
    strength,
    ...(others.length > 0 ? [`Shared with ${list(others)}.`] : []),
  ].join('\n\n');
}
