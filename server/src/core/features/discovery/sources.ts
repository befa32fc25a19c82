import type { DocumentFormat } from '../../documents/formats/format';
import { documentFormatOf } from '../../documents/formats/index';
import { holding, oneOf } from '../../language/label-patterns';
import type { Analysis } from '../../match/analysis';
import { either } from '../../text/either';
import { pathFrom } from '../../text/paths';
import { isTestFile } from '../../text/test-files';

/** Hidden, built, borrowed or made-up: none of it is the team's own wording. */
const SKIPPED_FOLDER = oneOf(String.raw`\..+, dist, build, out, target, coverage, vendor, third[_-]?party,
  _*generated_*, _*fixtures_*, testdata, __snapshots__, site-packages`);
const STOCK_DOCUMENT = 'licen[cs]e|copying|notice|changelog|changes|code_of_conduct|requirements';
const SKIPPED_FILE = either(
  [
    /^\../,
    new RegExp(String.raw`^(?:${STOCK_DOCUMENT})(?:[-_.].*)?(?<=\.md|\.txt)$`),
    // A program wrote these.
    /[.-](?:min|bundle|generated|gen|g|pb|lock)\.\w+$|_pb2\.pyi?$/,
    /\.(?:ya?ml|toml|css|scss|less)$/,
  ],
  'i',
);
const GENERATED = holding(String.raw`@generated, \bdo not (?:edit|modify)\b,
  \b(?:auto-?|automatically |code |file (?:is|was) )generated\b`);
/** A library that was copied in opens with its name and version. */
const RELEASE_BANNER = /^\s*\/\*[!*](?:.*\r?\n){0,2}.* v\d+\.\d+\.\d/;
const MINIFIED_LINE_LENGTH = 300;
/** Notes on old releases stay as they were written. */
const HISTORY = either(
  [/(?:^|[/_-])(?:change-?logs?|release[-_]?notes)[/._-]/, /^(?:history|news|changes)[./]/, /\/news\.(?:rst|txt)$/],
  'i',
);
const DATED = /(?:^|[/_-])(?:blog|_?posts|news|upgrading|migration-guide)[./_-]/i;
const LICENCE = /(?:^|[/_-])licen[cs]es?(?:\.txt$|\/)/i;
/** A plain text with shorter lines than this is a list of words or of packages. */
const SHORTEST_MEAN_LINE = 20;
const FEWEST_LINES_OF_LIST = 20;

/** Whether a file may hold the project's vocabulary, by its path from the project's folder. */
export function isSourcePath(relativePath: string): boolean {
  const folders = relativePath.split('/');
  const name = folders.pop()!;
  if (SKIPPED_FILE.test(name) || folders.some((folder) => SKIPPED_FOLDER.test(folder))) return false;
  return documentFormatOf(relativePath) !== undefined;
}

/** Whether it is hidden or borrowed, a record of the past or a list of words, and so shows nothing of how the team writes. */
export function isSideFile({ path, context, text, format, isCode }: Analysis): boolean {
  const relative = pathFrom(context.root, path!);
  if (!isSourcePath(relative) || HISTORY.test(relative) || LICENCE.test(relative)) return true;
  return !isCode && !format?.markup && isList(text);
}

function isList(text: string): boolean {
  const lines = text.match(/\S.*/g) ?? [];
  return lines.length >= FEWEST_LINES_OF_LIST && lines.join('').length < SHORTEST_MEAN_LINE * lines.length;
}

/** Whether it is a blog post, a news item or an upgrade guide, which describes one moment and not the product. */
export function isDated(relativePath: string): boolean {
  return DATED.test(relativePath);
}

/** .NET and the JVM name their tests with a capital: `UnitTests/`. A page under `spec/` is a specification. */
export function isTest(relativePath: string, format: DocumentFormat | undefined): boolean {
  return format?.code !== undefined && (isTestFile(relativePath) || /Tests?[/.]/.test(relativePath));
}

export function isMachineMade(text: string, isCode: boolean): boolean {
  const lines = text.split('\n');
  const saysSo = lines.slice(0, 5).some((line) => /^\s*(?:\/[/*]|\*|#|<!--|--)/.test(line) && GENERATED.test(line));
  return saysSo || (isCode && (text.length / lines.length > MINIFIED_LINE_LENGTH || RELEASE_BANNER.test(text)));
}
