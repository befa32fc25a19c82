import fs from 'node:fs';
import { test } from 'vitest';
import { expectGuideToBeTrue, SEARCH_GUIDE } from '../support/guides';

const guides = fs.readdirSync(new URL('../../docs/guides', import.meta.url)).map((name) => `docs/guides/${name}`);
const pages = ['README.md', 'docs/report.md', ...guides.filter((page) => page !== SEARCH_GUIDE)];

test.skipIf(process.platform === 'win32').each(pages)('the commands in %s print what it shows', (page) =>
  expectGuideToBeTrue(page),
);
