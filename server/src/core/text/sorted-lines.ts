import { firstIndex } from './span';

/** In a text of sorted lines, the first that is not before `prefix`. A list kept as one string costs nothing to load. */
export function firstLineFrom(lines: string, prefix: string): string {
  const lineAt = (index: number): string =>
    lines.slice(lines.lastIndexOf('\n', index - 1) + 1, lines.indexOf('\n', index));
  return lineAt(firstIndex(lines.length, (index) => lineAt(index) >= prefix));
}
