import { test } from 'vitest';
import { IS_THOROUGH } from '../../support/case-count';

/** A scenario that only `npm run test:real` runs. No test after it may rely on what it leaves. */
export const longTest = IS_THOROUGH ? test : () => {};
