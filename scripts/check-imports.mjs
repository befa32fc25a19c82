// Part of npm run lint: refuses an import against the layers, and a circle between files or folders.
// Imports of types count too. The one argument is the package's folder, by default this repository.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const SOURCE_FOLDERS = ['server/src', 'client/src', 'client/webview'];

/** The parts of each folder, lowest layer first. A part may import only from the rows above its own. */
const LAYERS = {
  'server/src': [
    ['core'],
    ['host'],
    ['project'],
    ['services'],
    ['agent', 'evaluate'],
    ['protocol'],
    ['lsp', 'mcp'],
    ['cli'],
  ],
  'server/src/core': [
    ['text'],
    ['language'],
    ['documents'],
    ['glossary'],
    ['shell', 'targets'],
    ['match'],
    ['features'],
    ['search'],
  ],
};

/**
 * An import, as seen from the innermost folder that holds both of its ends.
 * @typedef {{ folder: string, from: string, to: string, said: string }} Step
 */

const root = process.argv[2] ?? path.resolve(import.meta.dirname, '..');
const files = new Set(SOURCE_FOLDERS.flatMap(sourceFilesIn));
const steps = [...files].flatMap((file) => importsOf(file).map((target) => stepOf(file, target)));
const faults = [...Object.entries(LAYERS).flatMap(([folder, rows]) => layerFaults(folder, rows)), ...circles()];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourceFilesIn(folder) {
  if (!fs.existsSync(path.join(root, folder))) return [];
  const names = fs.readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`);
}

/**
 * @param {string} file
 * @returns {string[]} The source files that it imports.
 */
function importsOf(file) {
  const source = ts.createSourceFile(file, fs.readFileSync(path.join(root, file), 'utf8'), ts.ScriptTarget.Latest);
  /** @type {(ts.Node | undefined)[]} */
  const specifiers = [];
  /** @param {ts.Node} node */
  const collect = (node) => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) specifiers.push(node.moduleSpecifier);
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
      specifiers.push(node.arguments[0]);
    if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) specifiers.push(node.argument.literal);
    ts.forEachChild(node, collect);
  };
  collect(source);
  return specifiers.flatMap((specifier) => {
    if (!specifier || !ts.isStringLiteralLike(specifier) || !specifier.text.startsWith('.')) return [];
    const stem = path.posix.join(path.posix.dirname(file), specifier.text).replace(/\.[jt]sx?$|\/$/, '');
    return [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`].find((target) => files.has(target)) ?? [];
  });
}

/**
 * @param {string} file
 * @param {string} target
 * @returns {Step}
 */
function stepOf(file, target) {
  const [own, other] = [file.split('/'), target.split('/')];
  const depth = own.findIndex((name, index) => name !== other[index] || index === own.length - 1);
  const [from, to] = [own, other].map((names) => names.slice(0, depth + 1).join('/'));
  return { folder: own.slice(0, depth).join('/'), from: from ?? '', to: to ?? '', said: `${file} imports ${target}` };
}

/**
 * @param {string} folder
 * @param {string[][]} rows
 * @returns {string[]}
 */
function layerFaults(folder, rows) {
  const rowOf = (/** @type {string} */ part) => rows.findIndex((row) => row.includes(path.posix.basename(part)));
  return steps.flatMap(({ folder: within, from, to, said }) => {
    if (within !== folder) return [];
    const unplaced = [from, to].find((part) => rowOf(part) < 0);
    if (unplaced) return `${said}, but ${unplaced} is in no layer. Give it one in scripts/check-imports.mjs.`;
    return rowOf(to) < rowOf(from) ? [] : `${said}, which is against the layers: ${from} may not use ${to}.`;
  });
}

/**
 * Each file and subfolder of a folder is one node, so a circle of files shows in the folder that holds them all.
 * @returns {string[]}
 */
function circles() {
  /** @type {string[]} */
  const found = [];
  const finished = new Set();
  /** @type {(node: string, trail: Step[]) => void} */
  const follow = (node, trail) => {
    const start = trail.findIndex(({ from }) => from === node);
    if (start >= 0) found.push(['A circle of imports:', ...trail.slice(start).map(({ said }) => said)].join('\n  '));
    if (start >= 0 || finished.has(node)) return;
    const onward = new Map(steps.filter(({ from }) => from === node).map((step) => [step.to, step]));
    for (const [to, step] of onward) follow(to, [...trail, step]);
    finished.add(node);
  };
  for (const { from } of steps) follow(from, []);
  return found;
}
