/** How many cases a long test tries: a sample at a desk, where people wait for it, and all of them in CI. */
export const caseCount = ({ sample, inCi }) => (process.env.CI ? inCi : sample);
