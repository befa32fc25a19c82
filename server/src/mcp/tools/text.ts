import * as z from 'zod/mini';
import { extractPassages, TRUNCATION_NOTICE } from '../../core/features/terms/find';
import { LINK_FORMATS, linkFormatNamed, replaceTerms } from '../../core/features/terms/replace';
import { UserError } from '../../host/user-error';
import { analyseGiven } from '../given-text';
import { described, place, role, text } from '../parameters';
import { defineTool } from '../tool';

/** Each match repeats the rest of its paragraph, so the answer can be far longer than the text. */
const MOST_CHARACTERS = 1_000_000;

export const replaceMatches = defineTool({
  name: 'replace_matches',
  title: 'Rewrite or link terms',
  description:
    "Returns the text with the team's preferred names in place of synonyms and avoided terms, and if asked " +
    'with its terms as links. No file is changed.',
  input: { text, link_type: described(`One of ${LINK_FORMATS.join(', ')}.`, z.string()), role, path: place },
  output: { role: z.string(), result: z.string(), replacements: z.number(), changed: z.boolean() },
  async run({ link_type, ...args }, session) {
    const format = linkFormatNamed(link_type);
    if (!format) throw new UserError(`There is no link_type “${link_type}”. There are: ${LINK_FORMATS.join(', ')}.`);
    const { view, analysis, notices } = await analyseGiven(session, args);
    const { role } = view;
    const { result, replacements, changed } = replaceTerms(analysis, format);
    return {
      content: [`Replaced ${replacements} term(s) for role '${role.name}' using ${link_type} format`, result],
      data: { role: role.name, result, replacements, changed },
      notices,
    };
  },
});

export const extractParagraphs = defineTool({
  name: 'extract_paragraphs_from_automata',
  title: 'Extract passages',
  description: 'For each glossary term in a text, the passage from there to the end of its paragraph.',
  input: {
    text,
    role,
    path: place,
    include_term: described('Start at the term, not after it.', z._default(z.boolean(), true)),
  },
  output: {
    role: z.string(),
    paragraphs: z.array(z.object({ term: z.string(), concepts: z.array(z.string()), paragraph: z.string() })),
  },
  async run({ include_term, ...args }, session) {
    const { view, analysis, notices } = await analyseGiven(session, args);
    const { role } = view;
    const all = extractPassages(analysis, include_term);
    if (all.some(({ truncated }) => truncated)) notices.push(TRUNCATION_NOTICE);
    let room = Math.max(MOST_CHARACTERS, args.text.length);
    const paragraphs = all
      .filter(({ passage }) => (room -= passage.length) >= 0)
      .map(({ term, concepts, passage }) => ({ term, concepts, paragraph: passage }));
    if (paragraphs.length < all.length)
      notices.push(`${all.length - paragraphs.length} more were left out. Send the text in smaller parts.`);
    return {
      content: [
        `Extracted ${paragraphs.length} paragraphs containing matched terms for role '${role.name}'`,
        ...paragraphs.flatMap(({ term, paragraph }, at) => [
          `Match ${at + 1}: ${term}`,
          `Paragraph: ${paragraph}`,
          '---',
        ]),
      ],
      data: { role: role.name, paragraphs },
      notices,
    };
  },
});
