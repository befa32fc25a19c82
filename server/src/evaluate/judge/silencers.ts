/** Finds new comments and attributes that switch a linter, a type checker or coverage off. */
import { either } from '../../core/text/either';

/** Git searches for this pattern too, so it must keep to the syntax of POSIX extended regular expressions. */
export const SILENCER = either([
  // JavaScript and TypeScript
  /(eslint|oxlint|stylelint)-disable/,
  /[/]\* *eslint /,
  /biome-ignore/,
  /@ts-(ignore|nocheck|expect-error)/,
  /(istanbul|c8|v8) ignore/,
  /node:coverage/,
  // Rust
  /#!?\[(cfg_attr.*)?(allow|expect)\(/,
  /not\(clippy/,
  // Python
  /type: *ignore/,
  /pylint: *disable/,
  /pragma: *no cover/,
  // Any language
  /noqa|nosec|nosemgrep|nolint/,
  /terraphim-ignore/,
]);

/** The files in a patch that gain more lines with a silencer than they lose. */
export function silencedIn(patch: string): string[] {
  return patch.split(/^diff --git .*/m).flatMap((part) => {
    const lines = part.split('\n').filter((line) => SILENCER.test(line));
    const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
    return count('+') > count('-') ? (/^\+\+\+ ([^\t\n]+)/m.exec(part)?.[1] ?? []) : [];
  });
}
