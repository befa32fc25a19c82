import * as z from 'zod/mini';
import { noticeOf, unreadIn } from '../../services/omissions';
import { checkAgainstChecklist, checkConnectivity } from '../../services/validate';
import { analyseGiven } from '../given-text';
import { described, place, role, text } from '../parameters';
import { defineTool, quotedList } from '../tool';

const names = z.array(z.string());

export const connectivity = defineTool({
  name: 'is_all_terms_connected_by_path',
  title: 'Check that terms belong together',
  description:
    'Whether the concepts that a text mentions are joined by edges among themselves; gives the path, or the pieces.',
  input: { text, role, path: place },
  output: {
    role: z.string(),
    connected: z.boolean(),
    matched_terms: names,
    pieces: z.array(names),
    path: z.array(z.object({ from: z.string(), to: z.string(), kind: z.string() })),
    message: z.string(),
  },
  async run(args, session, signal) {
    const { view, analysis, notices } = await analyseGiven(session, args);
    const { role } = view;
    const result = await checkConnectivity(view, analysis, signal);
    const { connected, matched_terms: terms, message } = result;
    const summary = [
      `Graph Connectivity Result for role '${role.name}':`,
      `- Connected: ${connected}`,
      `- Matched terms count: ${terms.length}`,
      `- Matched terms: ${quotedList(terms)}`,
    ];
    return {
      content: terms.length > 0 ? [summary.join('\n'), message] : [message],
      data: { role: role.name, ...result },
      notices,
    };
  },
});

export const validateChecklist = defineTool({
  name: 'validate_checklist',
  title: 'Check a text against a checklist',
  description:
    "Which items of a checklist a text addresses, such as a pull request's description. " +
    'It judges what the text says, not what the code does.',
  input: {
    text,
    checklist: described('code_review, security, or one that the glossary defines.', z.string()),
    role,
    path: place,
  },
  output: {
    checklist_name: z.string(),
    passed: z.boolean(),
    total_items: z.number(),
    satisfied: names,
    missing: names,
    items: z.array(z.object({ name: z.string(), verdict: z.string(), evidence: z.optional(z.string()) })),
  },
  async run(args, session) {
    // A checklist needs no glossary, so the role's own notices do not apply.
    const { view } = await session.useAt(args);
    const analysis = view.analyse({ text: args.text });
    const report = checkAgainstChecklist(analysis, args.checklist);
    const { checklist_name: name, passed, satisfied, total_items: total, items } = report;
    return {
      content: [
        `Checklist '${name}' ${passed ? 'passed' : 'failed'}: ${satisfied.length}/${total} items`,
        ...items.map(({ name, verdict, evidence }) => {
          return `${verdict === 'covered' ? '✓' : '✗'} ${name} (${verdict})${evidence ? `: ${evidence}` : ''}`;
        }),
      ],
      data: report,
      notices: unreadIn(view, analysis).map(noticeOf),
    };
  },
});
