import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gitIn } from '../evaluate/project';
import { terminal } from '../support/cli';

const GLOSSARY = { 'kg/truck.md': '# truck\n\navoid:: lorry\n' };
const OLD = 'The lorry is late, as it was on most days of last week.\n\nNobody knows why.\n';
const NEW = '\nThe lorry came.\n';

/** On a branch of its own, with these files in the commit before it. */
function branch(files) {
  const shell = terminal({ ...GLOSSARY, ...files });
  const git = gitIn(shell.root);
  const commit = (more = {}) => {
    shell.write(more);
    git('add', '--all');
    git('commit', '--quiet', '-m', 'A change');
  };
  git('init', '--quiet', '--template=', '--initial-branch=main');
  commit();
  git('checkout', '--quiet', '-b', 'work');
  const places = async (args = [], options = {}) =>
    (await shell.run(['check', '--json', '--since', 'main', ...args], options))
      .json()
      .findings.map(({ path, line }) => `${path}:${line}`);
  return { ...shell, git, commit, places };
}

describe('check --since', () => {
  test('reads a page in any format', async () => {
    const { write, places } = branch({ 'a.html': '<p>The lorry is late.</p>\n', 'a.rst': OLD, 'a.adoc': OLD });
    write({ 'a.rst': OLD + NEW, 'a.adoc': OLD + NEW });
    write({ 'a.html': '<p>The lorry is late.</p>\n<p>The lorry came.</p>\n' });
    expect(await places()).toEqual(['a.adoc:5', 'a.html:2', 'a.rst:5']);
  });

  test('reports committed, staged, unstaged and untracked lines, from the merge base', async () => {
    const { git, commit, write, places, run } = branch({ 'a.md': OLD, 'b.md': OLD, 'c.md': OLD, 'same.md': OLD });
    expect((await run(['check', '--since', 'main'])).code).toBe(0);
    git('checkout', '--quiet', 'main');
    commit({ 'same.md': 'The truck is late.\n' });
    git('checkout', '--quiet', 'work');
    commit({ 'a.md': OLD + NEW });
    write({ 'b.md': `A lorry.\n\n${OLD}` });
    git('add', 'b.md');
    write({ 'c.md': OLD.replace('late', 'early'), 'd.md': OLD });
    expect(await places()).toEqual(['a.md:5', 'b.md:1', 'c.md:1', 'd.md:1']);
  });

  test('follows a rename, whether or not git has been told', async () => {
    const other = 'Another lorry went off the road near the depot in the night.\n';
    const { root, git, write, places } = branch({ 'a.md': OLD, 'b.md': other });
    git('mv', 'a.md', 'moved.md');
    fs.rmSync(`${root}/b.md`);
    write({ 'moved.md': OLD + NEW, 'unstaged.md': other + NEW });
    expect(await places()).toEqual(['moved.md:5', 'unstaged.md:3']);
  });

  test('takes odd names and other line ends, from a subfolder', async () => {
    const names = ['-a b.md', '[x]*.md', 'naïve "請求".md'].filter(
      (name) => process.platform !== 'win32' || !/[*"]/.test(name),
    );
    const filled = (text) => Object.fromEntries(names.map((name) => [`docs/${name}`, text]));
    const { write, places } = branch({ ...filled(OLD), '.gitattributes': '*.md -diff\n' });
    write({ ...filled(`\uFEFF${OLD}${NEW}`.replaceAll('\n', '\r\n')), 'outside.md': NEW });
    expect(await places([], { cwd: 'docs' })).toEqual(names.map((name) => `${name}:5`));
  });

  test("reports a checklist's items in a file that only lost lines", async () => {
    const plan = '---\nchecklist: release\n---\n\nWe ship today.\n';
    const { write, places } = branch({
      'kg/release.md': '# Release\n\nchecklist:: rollback\n',
      'plan.md': `${plan}\nThe rollback takes a minute.\n`,
      'same.md': plan,
    });
    write({ 'plan.md': plan });
    expect(await places()).toEqual(['plan.md:2']);
  });

  test('with a baseline shows which place is the new one', async () => {
    const { write, run, places } = branch({ 'a.md': OLD });
    await run(['check', '--update-baseline']);
    write({ 'a.md': OLD.replace('late', 'early') });
    expect(await places()).toEqual([]);
    write({ 'a.md': OLD + NEW });
    expect(await places()).toEqual(['a.md:5']);
  });

  test('fixes, links and previews only changed lines', async () => {
    const { write, run, read } = branch({ 'a.md': OLD, 'same.md': `${OLD}\nThe truck left.\n` });
    write({ 'a.md': OLD + NEW });
    const preview = await run(['check', '--since', 'main', '--diff']);
    expect(preview.stdout.match(/^[-+]\w.*/gm)).toEqual(['-The lorry came.', '+The truck came.']);
    expect((await run(['check', '--since', 'main', '--fix', '--link'])).code).toBe(0);
    expect(read('a.md')).toBe(`${OLD}\nThe [truck](kg/truck.md) came.\n`);
    expect(read('same.md')).toBe(`${OLD}\nThe truck left.\n`);
  });

  test('takes all as new before the first commit', async () => {
    const { root, run } = terminal({ ...GLOSSARY, 'a.md': OLD });
    gitIn(root)('init', '--quiet');
    expect((await run(['check', '--since', 'HEAD'])).stdout).toContain('a.md:1:5');
  });

  test('names the fix for an unknown ref, a shallow clone and a folder with no repository', async () => {
    const { root, run, commit } = branch({ 'a.md': OLD });
    commit({ 'a.md': OLD + NEW });
    const refusal = (message) => ({ code: 2, stderr: expect.stringMatching(message) });
    for (const ref of ['nope', '', '--output=out.txt'])
      expect(await run(['check', `--since=${ref}`])).toMatchObject(refusal(`git cannot find the commit “${ref}”`));

    const clone = terminal();
    gitIn(clone.root)('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${root}`, '.');
    expect(await clone.run(['check', '--since', 'main'])).toMatchObject(refusal('Did you mean origin/main'));
    expect(await clone.run(['check', '--since', 'origin/main'])).toMatchObject(refusal('shallow.*fetch-depth: 0'));
    expect(await terminal(GLOSSARY).run(['check', '--since', 'main'])).toMatchObject(refusal('needs a git repository'));
  });
});
