import { createRequire } from 'node:module';
import path from 'node:path';
import { findProgram, ROOT, run } from './programs.mjs';

/**
 * A browser for the UI tests: the one in $CHROMIUM, an installed one, or one that this installs.
 * @returns {string}
 */
export function findChromium() {
  const found = installedChromium();
  if (found) return found;
  console.log('Installing Chromium');
  try {
    installChromium();
  } catch {
    // The installer has said why, and the error below says what to do.
  }
  const installed = installedChromium();
  if (installed) return installed;
  throw new Error(
    'The editor and webview tests need Chromium, which is missing and could not be installed. ' +
      'Install Chromium or Chrome (on Debian: `sudo apt-get install chromium`), or set CHROMIUM to its path.',
  );
}

/** @returns {string | undefined} */
function installedChromium() {
  if (process.env.CHROMIUM) return findProgram(process.env.CHROMIUM);
  const own = findProgram(
    // The headless shell comes first, as it runs the editor on a fifth less CPU time than the whole browser.
    'chromium-headless-shell',
    'google-chrome',
    'chromium',
    'chromium-browser',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
  );
  // Playwright takes a second to load, so it is asked last.
  return own ?? findProgram(createRequire(import.meta.url)('playwright-core').chromium.executablePath());
}

/** @returns {void} */
function installChromium() {
  const apt = process.getuid?.() === 0 ? findProgram('apt-get') : undefined;
  if (apt) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run(apt, ['update', '-qq'], { env });
    run(apt, ['install', '-qq', '--yes', '--no-install-recommends', 'chromium-headless-shell', 'fonts-dejavu-core'], {
      env,
    });
  } else {
    run(process.execPath, [
      path.join(ROOT, 'node_modules/playwright-core/cli.js'),
      'install',
      '--no-shell',
      'chromium',
    ]);
  }
}
