import type { Term } from '../../glossary/concept';
import type { Language } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { mentionAt } from '../../match/mention-at';
import { isAvoided, type Mention } from '../../match/mentions';
import { isWordAt } from '../../text/characters';
import { capitalize, hasCapital } from '../../text/fold';
import { startsSentence } from '../../text/sentences';
import { shifted, type Edit, type Span } from '../../text/span';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { isSurelyMeant } from './meant';

/** They mean nothing to YAML, TOML, HTML or Markdown. */
const PLAIN_WORDS = /^[\p{L}\p{M}\d]+(?:[ ./-][\p{L}\p{M}\d]+)*$/u;

export const AVOIDED_TERM: DiagnosticRule<'avoided-term'> = {
  code: 'avoided-term',
  summary: 'The team has dropped this term.',
  help: "Use the concept's name, or run `terraphim-agent check --fix`.",
  check,
  needsGraph: true,
  fixesUnattended: true,
  silencedBy: 'block',
  isAboutTerm: true,
  fixesAt(analysis, offset) {
    const mention = mentionAt(analysis, offset);
    return mention ? replacementsAt(analysis, mention) : [];
  },
};

function check(analysis: Analysis): Flaw[] {
  return analysis.mentions.flatMap((mention): Flaw[] => {
    if (!mention.clear || !isAvoided(mention)) return [];
    if (!mention.block && !canBeRenamed(analysis, mention)) return [];
    // A concept's own text may say what it used to be called.
    const own = analysis.definedAt(mention.start);
    if (mention.terms.some((term) => term.concept === own)) return [];
    const names = mention.terms.map((term) => `“${term.concept.name}”`).join(' or ');
    const message = `Use ${names} instead of “${analysis.prose.slice(mention.start, mention.end).replace(/\s+/g, ' ')}”.`;
    const { start, end, terms } = mention;
    return [
      {
        start,
        end,
        message,
        subject: terms[0]!.text,
        inIdentifier: !mention.block,
        fixes: () => replacementsAt(analysis, mention),
      },
    ];
  });
}

/** No identifier can hold "HTTP/2". */
function canBeRenamed({ context, format, path = '' }: Analysis, { terms }: Mention): boolean {
  const fits = terms.some(({ concept }) => /^[\p{L}\p{M}\d _-]+$/u.test(concept.name));
  return context.checkIdentifiers && fits && format?.code?.ownsNamesIn(path) === true;
}

/** None inside an identifier: only the language's own rename knows every use of a name. */
export function replacementsAt(analysis: Analysis, mention: Mention): Fix[] {
  if (!mention.block || !isAvoided(mention) || analysis.text[mention.start] === '`') return [];
  if (mention.limit === 'read-only') return [];
  return mention.terms.flatMap((term) => replacement(analysis, mention, term) ?? []);
}

function replacement(analysis: Analysis, mention: Mention, term: Term): Fix | undefined {
  const span = withNameAround(analysis.text, mention, term.concept.name);
  const written = analysis.slice(span);
  const { agreement } = analysis.language;
  const before = analysis.text.slice(Math.max(mention.block!.start, span.start - 20), span.start);
  const { words: inflected, sure } = agreement.inNumber(term.concept.name, term.text, mention.plural);
  const words = inCaseOf(written, inflected, before, term, analysis.language);
  if (words === written || (mention.limit && !PLAIN_WORDS.test(words))) return undefined;

  const after = analysis.text.slice(span.end, span.end + 3);
  const [oldPossessive, possessive] = agreement.possessive(after, before, written, words, mention.plural);
  const text = (analysis.format?.markup?.escape(words) ?? words) + possessive;
  const edits: Edit[] = [{ start: span.start, end: span.end + oldPossessive.length, text }];

  const article = agreement.article(before, words, term.concept.name);
  if (article.edit) edits.unshift(shifted(article.edit, span.start - before.length));
  // Links lead to a heading by its words.
  const keepsLinks = mention.block!.kind !== 'heading';
  const isSure = sure && article.sure && keepsLinks && isSurelyMeant(analysis, mention);
  return { title: `Replace with “${words}”`, edits, sure: isSure };
}

function inCaseOf(written: string, words: string, before: string, avoided: Term, language: Language): string {
  const isShouted = /^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(written) && !hasCapital(avoided.text.slice(1));
  if (isShouted) return words.toUpperCase();
  return startsSentence(before) && hasCapital(written[0]!) && takesCapital(words, language) ? capitalize(words) : words;
}

/** In "shopping basket", the name Shopping Cart replaces both words. */
function withNameAround(text: string, { start, end, block }: Mention, name: string): Span {
  const words = name.toLowerCase().split(' ');
  const lead = `${words.slice(0, -1).join(' ')} `;
  const tail = ` ${words.slice(1).join(' ')}`;
  const stands = (part: string, at: number): boolean =>
    words.length > 1 && at >= block!.start && text.slice(at, at + part.length).toLowerCase() === part;
  return {
    start: stands(lead, start - lead.length) && !isWordAt(text, start - lead.length - 1) ? start - lead.length : start,
    end: stands(tail, end) && !isWordAt(text, end + tail.length) ? end + tail.length : end,
  };
}

/** "shopping cart" does at the start of a sentence; `iPhone` and `npm` never do. */
function takesCapital(words: string, language: Language): boolean {
  const [first = ''] = words.split(/[ -]/);
  return !hasCapital(first) && (language.isDictionaryWord(first) || /[^\p{ASCII}]/u.test(first));
}
