import * as z from 'zod/mini';
import { suggestTerms } from '../../core/features/terms/suggest';
import { meaningsOf } from '../../services/meanings';
import { cardOf, cardText, conceptCard } from '../concept-card';
import { described, role, shortText } from '../parameters';
import { defineTool } from '../tool';

const MOST_GUESSES = 5;
const NEAR = 0.8;

export const getConcept = defineTool({
  name: 'get_concept',
  title: 'Look up a term',
  description:
    'What the team means by a term: the preferred name, its description, synonyms, terms to avoid and related concepts. ' +
    'A term that several concepts share gives them all.',
  input: {
    term: described("A concept's name, id or any of its terms.", shortText),
    role,
    path: described(
      'Gives only what applies to this file or folder. By default the meanings of every folder.',
      z.optional(z.string()),
    ),
  },
  output: { role: z.string(), concepts: z.array(conceptCard), near_terms: z.array(z.string()) },
  async run(args, session) {
    const { view, notices } = await (args.path ? session.useAt(args) : session.use(args.role));
    const { role, graph } = view;
    const concepts = meaningsOf(args.term.trim(), view).map((concept) => cardOf(concept, view, session));
    const guesses = concepts.length > 0 ? [] : suggestTerms(graph, args.term, MOST_GUESSES, { threshold: NEAR });
    const near = guesses.map(({ term }) => term);
    return {
      content: [
        `Found ${concepts.length} concepts for '${args.term}' in role '${role.name}'`,
        ...concepts.map(cardText),
        ...(near.length > 0 ? [`Near terms: ${near.join(', ')}`] : []),
      ],
      data: { role: role.name, concepts, near_terms: near },
      notices,
    };
  },
});
