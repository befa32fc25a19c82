/** The build gives each of these a bundle of its own, which is loaded when a file of its language is first parsed. */
/* eslint-disable @typescript-eslint/no-require-imports -- The core is synchronous, and `import()` is not. */
import type { StreamParser } from '@codemirror/streamparser';
import type { LRParser } from '@lezer/lr';

export type Mode = StreamParser<unknown>;

const GRAMMARS = {
  cpp: (): unknown => require('@lezer/cpp'),
  css: (): unknown => require('@lezer/css'),
  go: (): unknown => require('@lezer/go'),
  html: (): unknown => require('@lezer/html'),
  java: (): unknown => require('@lezer/java'),
  javascript: (): unknown => require('@lezer/javascript'),
  php: (): unknown => require('@lezer/php'),
  python: (): unknown => require('@lezer/python'),
  rust: (): unknown => require('@lezer/rust'),
  sass: (): unknown => require('@lezer/sass'),
  yaml: (): unknown => require('@lezer/yaml'),
};

const clike = (): unknown => require('@codemirror/legacy-modes/mode/clike');

/** The CodeMirror modes, each by the name that its module exports it under. */
const MODES = {
  csharp: clike,
  dart: clike,
  kotlin: clike,
  objectiveC: clike,
  scala: clike,
  dockerFile: (): unknown => require('@codemirror/legacy-modes/mode/dockerfile'),
  elm: (): unknown => require('@codemirror/legacy-modes/mode/elm'),
  groovy: (): unknown => require('@codemirror/legacy-modes/mode/groovy'),
  haskell: (): unknown => require('@codemirror/legacy-modes/mode/haskell'),
  julia: (): unknown => require('@codemirror/legacy-modes/mode/julia'),
  less: (): unknown => require('@codemirror/legacy-modes/mode/css'),
  lua: (): unknown => require('@codemirror/legacy-modes/mode/lua'),
  perl: (): unknown => require('@codemirror/legacy-modes/mode/perl'),
  powerShell: (): unknown => require('@codemirror/legacy-modes/mode/powershell'),
  protobuf: (): unknown => require('@codemirror/legacy-modes/mode/protobuf'),
  r: (): unknown => require('@codemirror/legacy-modes/mode/r'),
  ruby: (): unknown => require('@codemirror/legacy-modes/mode/ruby'),
  standardSQL: (): unknown => require('@codemirror/legacy-modes/mode/sql'),
  swift: (): unknown => require('@codemirror/legacy-modes/mode/swift'),
  toml: (): unknown => require('@codemirror/legacy-modes/mode/toml'),
};

export type GrammarName = keyof typeof GRAMMARS;
export type ModeName = keyof typeof MODES;

export function loadGrammar(name: GrammarName): LRParser {
  return (GRAMMARS[name]() as { parser: LRParser }).parser;
}

export function loadMode(name: ModeName): Mode {
  return (MODES[name]() as Record<ModeName, Mode>)[name];
}
