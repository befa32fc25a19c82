/** Whether this is `npm run test:real`, which CI runs and nobody waits for. */
export const IS_THOROUGH = process.env.LENS_TEST_THOROUGH === 'true';

/** How many cases a long test tries: a sample in `npm test`, and all of them in `npm run test:real`. */
export const caseCount = ({ sample, inCi }) => (IS_THOROUGH ? inCi : sample);
