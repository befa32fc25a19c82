/** The guard's own rules. The ids are Terraphim AI's categories, where it has one. */
import {
  changesFiles,
  INSIDE_TEMP,
  runsUnseenScript,
  searchesOnlyTemp,
  takesEveryFile,
  takesFiles,
  takesListedTree,
  takesOnlyNewTemp,
} from './conditions';
import type { GuardDecision, GuardLayer, GuardRule } from './guard';
import { SHELLS } from './wrappers';

type Conditions = Pick<GuardRule, 'unless' | 'only' | 'writes' | 'when'>;

const ruleThatWill =
  (decision: GuardDecision) =>
  (id: string, reason: string, match: string[], conditions?: Conditions): GuardRule => ({
    id,
    decision,
    reason,
    match,
    ...conditions,
  });
const block = ruleThatWill('block');
const sandbox = ruleThatWill('sandbox');
const allow = ruleThatWill('allow');

const DRY_RUN = { unless: ['-n', '--dry-run'] };
/** Taking one side of a conflict is part of an ordinary merge. */
const TAKES_A_SIDE = { unless: ['--ours', '--theirs', '-2', '-3'] };
const STAGED = ['-S', '--staged'];
const DISKS = [
  '/dev/sd*',
  '/dev/hd*',
  '/dev/vd*',
  '/dev/xvd*',
  '/dev/nvme*',
  '/dev/mmcblk*',
  '/dev/disk*',
  '/dev/rdisk*',
];
const DELETES = 'It deletes files for good, with all that is below them.';
const IN_TEMP = 'It deletes only inside a temporary folder.';
const MIRRORS = 'It deletes the files in the destination that the source does not have.';
const DISCARDS = 'It throws away uncommitted changes. `git stash` keeps them.';
const CLEANS = 'It deletes files that git has no copy of. `git clean -n` lists them.';
const WIPES = 'It overwrites a disk or a file.';

const RULES = [
  block('destructive_file_removal', DELETES, [
    'rm -rf',
    'rm -r|-R|--recursive',
    'shred|sdelete|rimraf',
    'yarn|pnpm|bun rimraf',
    'shx rm -r|-R',
    'find -delete',
    'find -exec|-execdir ... rm|*/rm',
  ]),
  block('destructive_file_removal', DELETES, ['rm'], { when: takesListedTree }),
  block('destructive_file_removal', 'It deletes every file in the folder for good.', ['rm'], { when: takesEveryFile }),
  block('directory_removal', 'It removes folders.', ['rmdir']),
  block('file_truncation', "It cuts off a file's content.", ['truncate']),
  block('permission_change', 'It changes who may use files.', ['chmod', 'chown']),
  block('disk_wipe', WIPES, [
    'dd ... if=/dev/zero|if=/dev/urandom|if=/dev/random',
    `dd ... ${DISKS.map((disk) => `of=${disk}`).join('|')}`,
    'mkfs|mkfs.*|wipefs',
    'diskutil erase*|zeroDisk|randomDisk|secureErase|partitionDisk|reformat',
    'wsl --unregister',
  ]),
  block('disk_wipe', WIPES, ['fdisk'], { unless: ['-l', '--list'] }),
  block('disk_wipe', WIPES, ['*'], { writes: DISKS }),

  block('git_destructive_reset', DISCARDS, ['git reset --hard', 'git reset --merge', 'git read-tree --reset -u']),
  block('git_discard_changes', DISCARDS, [
    'git checkout HEAD *',
    'git worktree remove -f|--force',
    'git checkout ... .|./',
    'git checkout -f|--force',
    'git switch -f|--force|--discard-changes',
    'git restore -W|--worktree',
    'git checkout --pathspec-from-file',
    'git submodule deinit|update -f|--force',
  ]),
  block('git_discard_changes', DISCARDS, ['git checkout -- *', 'git checkout * *'], TAKES_A_SIDE),
  block('git_discard_changes', DISCARDS, ['git checkout'], { ...TAKES_A_SIDE, when: takesFiles }),
  block('git_discard_changes', DISCARDS, ['git checkout-index -f|--force'], { unless: ['-n', '--prefix'] }),
  block('git_discard_changes', DISCARDS, ['git rm -f|--force'], { unless: ['--cached', ...DRY_RUN.unless] }),
  block('git_restore_working', DISCARDS, ['git restore ... .|./', 'git restore --pathspec-from-file'], {
    unless: STAGED,
  }),
  block('git_restore_working', DISCARDS, ['git restore *'], { unless: [...STAGED, ...TAKES_A_SIDE.unless] }),
  block('git_clean_untracked', CLEANS, ['git clean -f|--force'], DRY_RUN),
  // These need no `-f` where `clean.requireForce` is off.
  block('git_clean_untracked', CLEANS, ['git clean -d|-x|-X'], { unless: ['-i', '--interactive', ...DRY_RUN.unless] }),
  block('git_clean_untracked', 'It deletes files that git has no copy of.', ['git clean --no-dry-run']),
  block(
    'git_force_push',
    "It can overwrite other people's commits. `--force-with-lease` checks first.",
    ['git push --force', 'git push -f', 'git push --mirror', 'git push ... +*'],
    DRY_RUN,
  ),
  block('git_branch_force_delete', 'It deletes a branch that may not be merged. `git branch -d` checks first.', [
    'git branch -D',
    'git branch -d|--delete -f|--force',
    'git update-ref -d refs/heads/*',
  ]),
  block(
    'git_branch_force_delete',
    'It deletes the main branch of a remote.',
    ['git push -d|--delete ... main|master', 'git push ... :main|:master'],
    DRY_RUN,
  ),
  block('git_stash_destroy', 'It deletes stashed work.', [
    'git stash drop',
    'git stash clear',
    'git update-ref -d refs/stash',
  ]),
  block(
    'git_recovery_destroy',
    'It deletes the records from which lost commits are recovered.',
    ['git reflog expire|delete|drop', 'git gc --prune=now|--prune=all', 'git prune'],
    DRY_RUN,
  ),
  block('git_hook_bypass', "It skips the project's git hooks.", [
    'git commit --no-verify|-n',
    'git push|merge|rebase --no-verify',
  ]),

  sandbox(
    'pipe_to_shell',
    'It runs a script that cannot be read first.',
    [[...SHELLS, 'source', '.', 'powershell', 'pwsh', 'cmd', 'wsl'].join('|')],
    { when: runsUnseenScript },
  ),
  sandbox('eval_command', 'It runs text that is only known when it runs.', ['eval'], { when: runsUnseenScript }),
  sandbox('elevated_privileges', 'It runs as another user.', ['sudo|gsudo|doas|su']),
  sandbox('remote_connection', 'It acts on another machine.', ['ssh|scp|plink|pscp|winrs|psexec']),
  sandbox('network_tool', 'It opens a raw network connection.', ['nc|ncat|netcat']),
  sandbox('mirror_deletion', MIRRORS, ['rsync --del|--delete*'], DRY_RUN),
  sandbox('mirror_deletion', MIRRORS, ['robocopy ... /mir|/purge'], { when: changesFiles }),

  allow('safe_tmp_cleanup', IN_TEMP, ['rm|rmdir'], { only: INSIDE_TEMP }),
  allow('safe_tmp_cleanup', IN_TEMP, ['rm|rmdir'], { when: takesOnlyNewTemp }),
  allow('safe_tmp_cleanup', IN_TEMP, ['find -delete'], { when: searchesOnlyTemp }),
  allow('safe_make_executable', 'It only makes files executable.', ['chmod +x|u+x|ug+x|a+x'], {
    unless: ['-R', '--recursive'],
  }),
  allow('safe_help', 'It only prints help.', ['chmod|chown|shred|truncate|fdisk|mkfs|sudo --help|--version'], {
    only: [],
  }),
];

export const BUILT_IN_GUARD: GuardLayer = { rules: RULES };
