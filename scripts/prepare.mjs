// npm runs this after it installs a clone's packages, and before it packs one.
import fs from 'node:fs';
import path from 'node:path';
import { npm, ROOT } from './support/programs.mjs';

// pre-commit installs globally from git, and npm then leaves out the packages that the build needs.
// Without --install-links the result would be a link to a temporary clone, so the build is left to fail.
const isCopiedFromGit = process.env.npm_config_install_links === 'true';
if (isCopiedFromGit && !fs.existsSync(path.join(ROOT, 'node_modules/esbuild')))
  npm('ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');

await import('../esbuild.mjs');
