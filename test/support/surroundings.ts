/** A process has one current folder and one environment. Programs that run inside the test's borrow them. */

let own;

/** The last one has them now. */
let borrowers = [];

/** Gives this process the `cwd` and `env` of `place`, until it is given back or another place borrows them. */
export function borrowSurroundings(place) {
  if (borrowers.length === 0) own = { cwd: process.cwd(), env: { ...process.env } };
  become(place);
  borrowers = [...borrowers.filter((other) => other !== place), place];
}

export function giveBackSurroundings(place) {
  if (!borrowers.includes(place)) return;
  borrowers = borrowers.filter((other) => other !== place);
  become(borrowers.at(-1) ?? own);
}

function become({ cwd, env }) {
  process.chdir(cwd);
  // One by one, as `os.homedir()` would not see a new object in place of `process.env`.
  for (const name of Object.keys(process.env)) if (env[name] === undefined) delete process.env[name];
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}
