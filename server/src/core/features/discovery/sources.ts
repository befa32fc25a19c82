import { documentFormatOf } from '../../documents/formats/index';

/** Hidden, built, borrowed or made-up: none of it is the team's own wording. */
const SKIPPED_FOLDER =
  /(?:^|\/)(?:\.[^/]+|dist|build|out|target|coverage|vendor|third[_-]?party|_*generated_*|_*fixtures_*|testdata|__snapshots__|site-packages)\//i;
const SKIPPED_FILE =
  /(?:^|\/)(?:\.[^/]+|(?:licen[cs]e|copying|notice|changelog|changes|code_of_conduct|requirements)(?:[-_.][^/]*)?(?<=\.md|\.txt))$|[.-](?:min|bundle|generated|gen|g|pb|lock)\.\w+$|_pb2\.pyi?$|\.(?:ya?ml|toml|css|scss|less)$/i;
const GENERATED =
  /@generated|\bdo not (?:edit|modify)\b|\b(?:auto-?|automatically |code |file (?:is|was) )generated\b/i;
const MINIFIED_LINE_LENGTH = 300;

/** Whether a file may hold the project's vocabulary, by its path from the project's folder. */
export function isSourcePath(relativePath: string): boolean {
  return !!documentFormatOf(relativePath) && !SKIPPED_FOLDER.test(relativePath) && !SKIPPED_FILE.test(relativePath);
}

export function isMachineMade(text: string, isCode: boolean): boolean {
  const lines = text.split('\n');
  const saysSo = lines.slice(0, 5).some((line) => /^\s*(?:\/[/*]|\*|#|<!--|--)/.test(line) && GENERATED.test(line));
  return saysSo || (isCode && text.length / lines.length > MINIFIED_LINE_LENGTH);
}
