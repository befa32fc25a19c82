import type { DocumentFormat } from '../../documents/formats/format';
import { documentFormatOf } from '../../documents/formats/index';
import { isTestFile } from '../../text/test-files';

/** Hidden, built, borrowed or made-up: none of it is the team's own wording. */
const SKIPPED_FOLDER =
  /(?:^|\/)(?:\.[^/]+|dist|build|out|target|coverage|vendor|third[_-]?party|_*generated_*|_*fixtures_*|testdata|__snapshots__|site-packages)\//i;
const SKIPPED_FILE =
  /(?:^|\/)(?:\.[^/]+|(?:licen[cs]e|copying|notice|changelog|changes|code_of_conduct|requirements)(?:[-_.][^/]*)?(?<=\.md|\.txt))$|[.-](?:min|bundle|generated|gen|g|pb|lock)\.\w+$|_pb2\.pyi?$|\.(?:ya?ml|toml|css|scss|less)$/i;
const GENERATED =
  /@generated|\bdo not (?:edit|modify)\b|\b(?:auto-?|automatically |code |file (?:is|was) )generated\b/i;
/** A library that was copied in opens with its name and version. */
const RELEASE_BANNER = /^\s*\/\*[!*](?:.*\r?\n){0,2}.* v\d+\.\d+\.\d/;
const MINIFIED_LINE_LENGTH = 300;

/** Whether a file may hold the project's vocabulary, by its path from the project's folder. */
export function isSourcePath(relativePath: string): boolean {
  return !!documentFormatOf(relativePath) && !SKIPPED_FOLDER.test(relativePath) && !SKIPPED_FILE.test(relativePath);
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
