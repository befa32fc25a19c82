import type { Command } from 'commander';
import { findTerms } from '../core/features/terms/find';
import type { View } from '../project/view';
import { checkAgainstChecklist, checkConnectivity } from '../services/validate';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { analyseGiven } from './support/omissions';
import { oneLine, paint, printResult, withProgress } from './support/output';
import { noteNoGlossary, noteOtherScopes, openFor, withRole } from './support/project';

interface Options {
  connectivity?: boolean;
  checklist?: string;
  strict?: boolean;
}

export function define(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent validate "semantic HTML and ARIA" --connectivity',
    'terraphim-agent validate --checklist code_review --strict < pull-request.md',
  )
    .argument('[text]', 'by default standard input')
    .option('--connectivity', 'check that the concepts it mentions are joined to each other')
    .option('--checklist <name>', 'check that it covers each item of a checklist')
    .option('--strict', 'exit 1 if the check fails')
    .action(validate);
}

async function validate(argument: string | undefined, options: Options, command: Command): Promise<void> {
  // Terraphim ignores --checklist beside --connectivity. Under --strict, that would pass a checklist that never ran.
  if (options.strict && options.connectivity && options.checklist !== undefined)
    throw new CommandFailure('Check --connectivity and --checklist in two runs.', EXIT.usage);
  const text = await textOrStdin(argument);
  const { view } = await openFor(command);
  const checklist = options.connectivity ? undefined : options.checklist;
  if (checklist === undefined) {
    noteNoGlossary(view);
    noteOtherScopes(view.here);
  }
  const passed = options.connectivity
    ? await printConnectivity(view, text)
    : checklist === undefined
      ? printTerms(view, text)
      : printChecklist(view, text, checklist);
  if (options.strict && !passed) process.exitCode = EXIT.failure;
}

function printTerms(view: View, text: string): boolean {
  const role = view.role.name;
  const mentions = findTerms(analyseGiven(view, text));
  const matches = mentions.map(({ term }) => term);
  printResult({ matched_count: matches.length, matches, role, mentions }, () => [
    `Found ${matches.length} matched term(s) for role '${oneLine(role)}'${matches.length > 0 ? ':' : '.'}`,
    ...mentions.map(({ term, concepts, avoided, instead }) =>
      oneLine(`  ${term} → ${instead ?? concepts.join(', ')}${avoided ? ' (an avoided term)' : ''}`),
    ),
  ]);
  return matches.length > 0;
}

async function printConnectivity(view: View, text: string): Promise<boolean> {
  const result = await withProgress('Reading the project…', checkConnectivity(view, analyseGiven(view, text)));
  printResult(result, () =>
    [
      `Connectivity Check for role '${view.role.name}':`,
      `  Connected: ${result.connected}`,
      `  Matched terms: [${result.matched_terms.map((term) => JSON.stringify(term)).join(', ')}]`,
      `  ${result.message}`,
    ].map(oneLine),
  );
  return result.connected && result.matched_terms.length > 0;
}

function printChecklist(view: View, text: string, name: string): boolean {
  const report = checkAgainstChecklist(analyseGiven(view, text), name);
  const block = (title: string, mark: string, names: string[]): string[] =>
    names.length > 0 ? [`  ${title} items:`, ...names.map((item) => `    ${mark} ${oneLine(item)}`)] : [];
  printResult(report, () => [
    oneLine(`Checklist '${report.checklist_name}' Validation for role '${view.role.name}':`),
    `  Passed: ${report.passed}`,
    `  Score: ${report.satisfied.length}/${report.total_items}`,
    ...block('Satisfied', paint('green', '✓'), report.satisfied),
    ...block('Missing', paint('red', '✗'), report.missing),
  ]);
  return report.passed;
}
