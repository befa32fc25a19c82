/** The report as JSON. Its keys are public, so each is listed here and not copied from the report's own fields. */
import type { Place, TerminologyReport, Uses } from '../../services/report/rows';

export function jsonOf(report: TerminologyReport): object {
  return {
    variants: report.variants.map(({ forms }) => ({ forms: forms.map((form) => usesOf(form)) })),
    undefined: report.undefined.map((row) => usesOf(row, { aliases: row.aliases, definition: row.definition?.text })),
    unused: report.unused.map(({ name }) => name),
    avoided: report.avoided.map((row) => {
      const { instead, inIdentifiers, folders, repositories } = row;
      return usesOf(row, { instead, in_identifiers: inIdentifiers, folders, repositories });
    }),
  };
}

function usesOf({ text, count, places }: Uses, more?: object): object {
  return { text, count, ...more, places: places.map(placeOf) };
}

/** Lines and columns count from 1, as those of `check` do. */
function placeOf({ path, range: { start } }: Place): object {
  return { path, line: start.line + 1, column: start.character + 1 };
}
