/** Chromium, as the tests of the plain pages and of the editor both use it. */
import path from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import { findChromium } from '../../../scripts/support/chromium.mjs';
import { ROOT } from '../../../scripts/support/programs.mjs';

/** How long one step may take on a busy machine. */
export const PATIENCE = 30_000;

/** `expect.poll`, with the patience that a browser needs. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 50 });

/** A browser that can reach nothing but loopback. */
export function launchBrowser() {
  // No page lives long enough to repay V8's slowest compiler.
  const args = ['--disable-gpu', '--js-flags=--no-opt', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath: findChromium(), args });
}

/** A screenshot for a person to look at, taken if PICTURES is set. */
export async function picture(page: Page, name: string) {
  if (process.env.PICTURES) await screenshot(page, name);
}

/** A test that fails leaves a screenshot of each of these pages. */
export function photographFailures(pages: () => Page[]) {
  afterEach(async ({ task }) => {
    if (task.result?.state !== 'fail') return;
    for (const [index, page] of pages().entries()) await screenshot(page, `failed ${task.name} ${index + 1}`);
  });
}

function screenshot(page: Page, name: string) {
  const file = path.join(ROOT, 'test-results', `${name.replace(/\W+/g, '-')}.png`);
  // The editor's window is transparent between screenshots.
  return page.screenshot({ path: file, style: 'html { opacity: 1 !important }' });
}
