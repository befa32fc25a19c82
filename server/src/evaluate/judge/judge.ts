import { createHash } from 'node:crypto';
import path from 'node:path';
import { globMatcher } from '../../core/text/globs';
import { pathFrom } from '../../core/text/paths';
import { DISK, realPath, statOf } from '../../host/disk';
import { onlyWithin } from '../../host/files';
import { isInside } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { Project } from '../../project/project';
import { conceptFoldersOf } from '../../project/role';
import type { View } from '../../project/view';
import type { Checkout } from '../scratch';
import { leftOutGlobs } from './left-out';
import { loadRoles, type JudgingRole } from './roles';
import { manifestSchema, type Manifest } from './schema';
import { readSettings } from './settings-file';

export const MANIFEST_PATHS = ['yaml', 'yml', 'json', 'toml'].map((ending) => `terraphim_settings/evaluate.${ending}`);
/** The ids of the built-in metrics, which need no command. */
const OWN_IDS = ['lines', 'todos', 'words'];

/** The last release that changed how a commit is measured. A baseline stored by it or a later one is still valid. */
const MEASURED_AS_IN = '1.0.0';

/** Everything that decides a verdict. It comes from the baseline, so that a candidate cannot bring its own. */
export interface Judge {
  manifest: Manifest;
  /** Undefined if there is no manifest. */
  manifestName: string | undefined;
  roles: JudgingRole[];
  /** Globs of the files whose words and lines are not counted. */
  leftOut: string[];
  /** The paths of the manifest and of the glossary's files, where they are inside the repository. */
  files: string[];
  /** Equal for two judges whose measurements can be compared. */
  digest: string;
  notes: string[];
}

export interface GivenManifest {
  file: string;
  manifest: Manifest;
}

export function readManifest(file: string, shown = file): Manifest {
  const manifest = readSettings(file, shown, manifestSchema);
  const ids = [...OWN_IDS];
  for (const { id, format, expected_signal, report } of manifest.metrics) {
    const refuse = (why: string): never => {
      throw new UserError(`${shown} is not valid. The metric “${id}” ${why}.`);
    };
    if (ids.includes(id)) refuse('has an id that is taken; give it another');
    if (format === 'number' && !expected_signal) refuse('needs an expected_signal: increase or decrease');
    if (format !== 'number' && expected_signal) refuse('takes no expected_signal, as its format says what is better');
    if (report && (path.isAbsolute(report) || report.split(/[\\/]/).includes('..')))
      refuse('must write its report inside the checkout; give a relative path');
    ids.push(id);
  }
  const stray = Object.keys(manifest.weights).find((id) => !ids.includes(id) || id === 'lines');
  if (stray)
    throw new UserError(`${shown} is not valid. It gives a weight to “${stray}”, which is not a scored metric.`);
  return manifest;
}

export function loadJudge(baseline: Checkout, ref: string, root: string, given: GivenManifest | undefined): Judge {
  const notes: string[] = [];
  const own = MANIFEST_PATHS.find((name) => baseline.files.includes(name));
  const manifest =
    given?.manifest ??
    (own ? readManifest(`${baseline.folder}/${own}`, `${own} in the baseline`) : manifestSchema.parse({}));
  if (!given && !own && MANIFEST_PATHS.some((name) => statOf(`${root}/${name}`)))
    notes.push(
      `Your manifest is not in the baseline (${ref}), so it was not used. Name a commit that has it with --baseline, or pass --manifest.`,
    );

  const { graph, role } = viewOf(baseline, notes);
  const roles = loadRoles(baseline.folder, manifest, graph, notes);
  const usesGraph = roles.some(({ termSets }) => termSets.some(({ name }) => graph.named(name) ?? graph.concept(name)));
  const inRepository = (file: string): string => pathFrom(baseline.folder, file);
  const leftOut = [...leftOutGlobs(baseline), ...manifest.exclude];
  // Leave out the configured glossary folders, as we do `kg`, since they list the words that are counted.
  const graphFolders = usesGraph ? conceptFoldersOf(role.graphSources).map(inRepository) : [];
  const isLeftOut = globMatcher(leftOut);
  leftOut.push(...graphFolders.flatMap((folder) => (folder === '' || isLeftOut(folder) ? [] : `/${folder}`)));
  const givenPath = given && realPath(given.file);
  const { setup, metrics, env } = manifest;
  return {
    manifest,
    manifestName: given ? path.basename(given.file) : own,
    roles,
    leftOut,
    files: [
      ...(givenPath && isInside(root, givenPath) ? [pathFrom(root, givenPath)] : []),
      ...(usesGraph ? graph.paths.map(inRepository) : []),
    ],
    digest: createHash('sha256')
      .update(JSON.stringify([MEASURED_AS_IN, setup, metrics, env, roles, leftOut]))
      .digest('hex'),
    notes,
  };
}

/** The baseline's view, read only from the checkout, so that the user's own config and role cannot affect a verdict. */
function viewOf({ folder }: Checkout, notes: string[]): View {
  const view = new Project(folder, { files: onlyWithin(folder, DISK), offline: true }).view();
  notes.push(...view.problems.flatMap(({ message, needsTrust }) => (needsTrust ? [] : message)));
  return view;
}
