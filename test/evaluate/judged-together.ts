/** An evaluation calls git some thirty times, and only ten more for each further candidate. So a table shares one. */
import { repository } from './project';

/**
 * Takes rows of `[name, change, ...expected]`, and puts a function in place of each change. It gives the verdict,
 * score and rationale of that change to `files`. The first test that asks has them all judged, each as a branch.
 */
export function judgedTogether(files, rows) {
  const branchOf = (at) => `change-${at}`;
  let ranking;
  async function rankAll() {
    const { branches, judge } = repository(files);
    branches(Object.fromEntries(rows.map(([, change], at) => [branchOf(at), change])));
    return (await judge({}, ...rows.flatMap((_, at) => ['--candidate', branchOf(at)]))).ranking;
  }
  return rows.map(([name, , ...expected], at) => {
    const outcome = async () => (await (ranking ??= rankAll())).find(({ candidate }) => candidate.ref === branchOf(at));
    return [name, outcome, ...expected];
  });
}
