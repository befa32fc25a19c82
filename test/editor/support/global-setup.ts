import { npm } from '../../../scripts/support/programs.mjs';

/** The editor tests run what users install, so the package is made afresh for each run. */
export default function setup() {
  npm('run', '--silent', 'package');
}
