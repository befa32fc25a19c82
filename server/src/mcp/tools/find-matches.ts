import * as z from 'zod/mini';
import { findTerms } from '../../core/features/terms/find';
import { UserError } from '../../host/user-error';
import { baselineOf } from '../../services/check/baseline';
import { findingRow, findingsOf, findingsOfFile } from '../../services/check/file-findings';
import { analyseFile, uncheckedNotice } from '../../services/documents';
import { noticeOf, unreadIn } from '../../services/omissions';
import { finding, findingLine } from '../finding';
import { described, role, text } from '../parameters';
import { defineTool } from '../tool';

const match = z.object({
  term: z.string(),
  text: z.string(),
  start: z.number(),
  end: z.number(),
  concepts: z.array(z.string()),
  avoided: z.boolean(),
  instead: z.optional(z.string()),
});

export const findMatches = defineTool({
  name: 'find_matches',
  title: 'Find terms and problems',
  description:
    "Finds the glossary's terms in a text or a file. Given a path, it also reports what the editor and CI would: " +
    'avoided terms, broken links and checklist items that are missing.',
  input: {
    text: z.optional(text),
    path: described(
      'A file to read or, with text, the file that the text is meant for. Its ending says how to read the text.',
      z.optional(z.string()),
    ),
    role,
    return_positions: described('Print where each match is.', z._default(z.boolean(), false)),
  },
  output: { role: z.string(), matches: z.array(match), findings: z.optional(z.array(finding)) },
  async run({ text, path, return_positions, ...args }, session) {
    if (text === undefined && !path) throw new UserError('The argument text is missing. Give it, or a path.');
    const { view, notices } = await session.useAt({ ...args, path });
    const { role } = view;
    const named = path && session.confine(path);
    // With a text, a folder only says which glossaries apply.
    const file = named && text !== undefined && view.files.info(named)?.type === 'folder' ? undefined : named;
    const analysis = file ? analyseFile(view, file, text, 'any') : view.analyse({ text: text! });
    if (file && !analysis) notices.push(uncheckedNotice(view, file));
    const baselineProblem = file && baselineOf(view).problem;
    if (baselineProblem) notices.push(baselineProblem.message);
    const matches = analysis ? findTerms(analysis) : [];
    // A word list has no terms to match, so what it says of a bare text comes as findings too.
    const listed = file ? [] : findingsOf(analysis!).filter(({ rule }) => rule);
    const found = file ? (findingsOfFile(view, file, text) ?? []) : listed.length > 0 ? listed : undefined;
    const findings = found?.map((one) => findingRow(file ? session.nameOf(file) : 'text', one));
    return {
      content: [
        `Found ${matches.length} term matches in text for role '${role.name}'`,
        ...matches.map(({ term, start, end }) => (return_positions ? `• ${term} (pos: ${start}-${end})` : `• ${term}`)),
        ...(findings ?? []).map(findingLine),
      ],
      data: { role: role.name, matches, findings },
      notices: notices.concat(analysis ? unreadIn(view, analysis).map(noticeOf) : []),
    };
  },
});
