import { strFromU8, unzipSync } from 'fflate';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { VSIX } from '../../../scripts/support/programs.mjs';
import { editor, useFolder } from '../support/editor';

const THEMES = [
  ['Light Modern', 'vscode-light'],
  ['Dark Modern', 'vscode-dark'],
];

useFolder({});

function addressesIn(bytes) {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  const html = micromark(strFromU8(bytes), options);
  return Array.from(html.matchAll(/<\w+ [^>]*?\b(?:href|src|srcset)="(.*?)"/g), ([, address]) => address);
}

test('the package is small, and none of its pages leads to a file that it cannot show', () => {
  const zip = fs.readFileSync(VSIX);
  expect(zip.length).toBeLessThan(4_000_000);
  const files = unzipSync(zip);
  const localIn = (name) => addressesIn(files[name]).filter((address) => !URL.canParse(address));
  expect([...localIn('extension/readme.md'), ...localIn('extension/changelog.md')]).toEqual([]);

  const manual = Object.keys(files).filter((name) => /^extension\/(?:docs\/.*|SECURITY)\.md$/.test(name));
  const targets = manual.flatMap((page) =>
    localIn(page).map((address) =>
      address.startsWith('#') ? page : path.posix.join(page, '..', address.split('#')[0]),
    ),
  );
  expect(targets).toContain('extension/docs/mcp.md');
  expect(targets.filter((target) => !files[target])).toEqual([]);
});

test("the extension's page names the command that opens the manual, whose links work", async () => {
  await editor.evaluate((vscode) => vscode.commands.executeCommand('extension.open', 'terraphim-lens.terraphim-lens'));
  const page = editor.webview('extensionId=&');
  await page.getByText('Terraphim: Open Manual').waitFor();
  expect(await page.locator('img, a:not([href])').count()).toBe(0);
  for (const [theme, bodyClass] of process.env.PICTURES ? THEMES : []) {
    await editor.configure({ 'workbench.colorTheme': theme });
    await page.locator(`body.${bodyClass} h1`).waitFor();
    await editor.picture(`extension page ${theme}`);
  }
  await editor.closeEditors();

  await editor.run('terraphim.openManual');
  const manual = editor.webview('extensionId=vscode.markdown-language-features');
  await manual.locator('a[data-href="mcp.md"]').first().waitFor();
  await editor.picture('manual');
  await manual.locator('a[data-href="mcp.md"]').first().click();
  await manual.getByRole('heading', { level: 1, name: /MCP/ }).waitFor();
});
