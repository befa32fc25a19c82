// npm run package: packs the built extension as terraphim-lens.vsix, from a copy whose pages suit the editor.
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { withWorkingLinks } from './support/packaged-markdown.mjs';
import { ROOT, VSIX } from './support/programs.mjs';

/** The names that vsce gives these files in the package. */
const PACKED_AS = new Map([
  ['README.md', 'readme.md'],
  ['CHANGELOG.md', 'changelog.md'],
  ['LICENSE', 'LICENSE.txt'],
]);

const MANUAL_NOTE =
  'To start, run **Terraphim: Set Up** from the Command Palette. The pages that are named below are in the manual, ' +
  'which comes with the extension: run **Terraphim: Open Manual**.';

const files = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'terraphim-lens-'));
try {
  for (const file of files) fs.cpSync(path.join(ROOT, file), path.join(copy, file));
  // VS Code shows these two on the extension's page. There it keeps only web links and https pictures: it removes
  // relative addresses and data: URLs, gives headings no anchors, and follows command: links only for its own extensions.
  rewrite('README.md', (page) => withManualNote(withWorkingLinks(page, () => undefined)));
  rewrite('CHANGELOG.md', (page) => withWorkingLinks(page, () => undefined));
  for (const file of files.filter(isInManual))
    rewrite(file, (page) => withWorkingLinks(page, (target) => packedTarget(file, target)));
  await createVSIX({
    cwd: copy,
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
} finally {
  fs.rmSync(copy, { recursive: true });
}

/**
 * @param {string} file
 * @param {(page: string) => string} change
 */
function rewrite(file, change) {
  const page = fs.readFileSync(path.join(copy, file), 'utf8').replaceAll('\r\n', '\n');
  fs.writeFileSync(path.join(copy, file), change(page));
}

/**
 * Puts the note below the title and the first paragraph.
 * @param {string} page
 * @returns {string}
 */
function withManualNote(page) {
  return page.split('\n\n').toSpliced(2, 0, `> ${MANUAL_NOTE}`).join('\n\n');
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function isInManual(file) {
  return file === 'SECURITY.md' || (file.startsWith('docs/') && file.endsWith('.md'));
}

/**
 * Where a page's link leads in the package. Undefined for a file that is not packed, such as source code.
 * @param {string} page
 * @param {string} target
 * @returns {string | undefined}
 */
function packedTarget(page, target) {
  const [written = ''] = target.split('#');
  if (written === '') return target;
  const file = path.posix.join(path.posix.dirname(page), written);
  if (!files.includes(file)) return undefined;
  return target.replace(file, PACKED_AS.get(file) ?? file);
}
