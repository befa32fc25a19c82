/** Finds the comments that are directives for a tool. */
import { either } from '../../../../text/either';
import { spansOf } from '../../../../text/span';
import { isTerse } from '../../../sentences';
import type { CommentText, Line } from './lines';
import { KEYS, LINTER_LISTS, ORDERS, PRAGMAS, TIGHT_DIRECTIVES, TOOLS } from './words';

/** The starts of directives. No sentence starts like this. */
const SHAPES = [
  /^[a-z][\w.-]*::?[^\s:/]/, // go:embed, rubocop:disable
  /^[\w.-]+=\S+(?: \S+=\S+)*$/, // syntax=docker/dockerfile:1
  /^[a-z]+(?:[_.][a-z]+)+: ?\S+$/, // frozen_string_literal: true
  /^webpack[A-Z]\w*:/,
  /^\+[a-z][\w.-]*(?![\w.+-])/i, // +kubebuilder, +build
  /^(?:!\s?\/|-\*-|\$[A-Z][\w-]*[:$]|[#@]__|\[if\b)/, // #!/bin/sh, Emacs, $Id$, #__PURE__, [if IE]
  /^<(?:reference|amd-)/,
  /^!\s?(?:nix|nix-shell) /, // A second #! line
  /^ko [\w-]+:/, // Knockout
  /^:[a-z]+:$/, // RDoc
  /^Code generated .* DO NOT EDIT/,
];
const WORD = /[a-z][a-z\d]*(?:-[a-z]+)?/gi;
const TOOL_AND_ORDER = /^(?<tool>[a-z][a-z\d-]*)(?<after>[:_]|\s+[a-z]+|)/i;
const EXAMPLE_OUTPUT = /^(?:unordered )?output:/i;
/** MySQL and MariaDB run the comments that open with `!` or `M!`. Those with `+` are hints to the query planner. */
const SQL_CODE = /^(?:\/\*(?:!|M!|\+)|--\+)/;
const LICENCE = either([/^copyright (?:\(c\)|©|\d)/, /^licensed (?:under|to)\b/, /^permission is hereby granted/], 'i');

export function dropDirectives(comment: CommentText): void {
  const { lines, language, marks } = comment;
  const isCgoPreamble = language === 'go' && comment.next.startsWith('import "C"');
  const isLinterList = marks.opener === '/*' && isList(lines.find(({ text }) => text !== '')?.text ?? '');
  const isCompilerPragma = marks.opener === '{-' && lines[0]!.text.startsWith('#');
  const isForDatabase = language === 'sql' && SQL_CODE.test(comment.text);
  if (isCgoPreamble || isLinterList || isCompilerPragma || isForDatabase) return comment.drop(0, lines.length);
  comment.eachLine((line, index) => {
    if (language === 'go' && EXAMPLE_OUTPUT.test(line.text)) comment.drop(index, lines.length);
    // The metadata of a Python script is TOML, up to a line of three slashes.
    else if (/^\/\/\/ \w+$/.test(line.text))
      comment.drop(
        index,
        comment.until(index, ({ text }) => text === '///'),
      );
    else if (isDirective(line, comment)) dropDirective(line, index, comment);
    else dropPragma(line, comment);
  });
  // The wording of a licence is not the team's to change.
  if (lines.some(({ text }) => LICENCE.test(text))) comment.doubt(0, lines.length);
}

/** Whether this is a list for a linter: `global a, b` is, and "global state is bad" is not. */
function isList(text: string): boolean {
  const [first = '', second = '', third] = text.split(/\s+/, 3);
  return LINTER_LISTS.has(first) && (third === undefined || /[,:]/.test(second));
}

function isDirective({ text, isTight }: Line, { marks }: CommentText): boolean {
  if (SHAPES.some((shape) => shape.test(text))) return true;
  const { tool = '', after = '' } = TOOL_AND_ORDER.exec(text)?.groups ?? {};
  const name = tool.toLowerCase();
  if (isTight && marks.closer === '' && TIGHT_DIRECTIVES.has(name)) return true;
  const isDocstring = /["']/.test(marks.closer);
  if (after === ':' && KEYS.has(tool) && !isDocstring) return true;
  if (TOOLS.has(name))
    return (after === ':' && !/^[A-Z][a-z]+$/.test(tool)) || after === '_' || ORDERS.has(after.trim());
  const [first = '', ...rest] = name.split('-');
  return TOOLS.has(first) && (first === 'spdx' || rest.some((word) => ORDERS.has(word)));
}

/**
 * Drops a short line whole. A longer one keeps its warnings, since it may be a sentence ("type: the kind of a node") or
 * give the directive's reason.
 */
function dropDirective(line: Line, index: number, comment: CommentText): void {
  const words = line.text.split(/\s+/);
  if (isTerse(words)) return comment.drop(index);
  comment.dropStart(line, words[0]!.length);
  comment.doubt(index);
  dropPragma(line, comment);
}

function dropPragma({ text, start, end }: Line, comment: CommentText): void {
  const at = text.match(WORD)?.findIndex((word) => PRAGMAS.has(word.toLowerCase())) ?? -1;
  if (at >= 0) comment.holes.push({ start: spansOf(text, start, WORD)[at]!.start, end });
}
