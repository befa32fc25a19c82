// npm run screenshot: retakes the README's picture in a real editor.
import fs from 'node:fs';
import path from 'node:path';
import { npm, ROOT } from './support/programs.mjs';

npm('test', '--', 'test/editor/example.test.ts');
fs.copyFileSync(path.join(ROOT, 'test-results/example.png'), path.join(ROOT, 'media/screenshot.png'));
