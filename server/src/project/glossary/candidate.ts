import type { GraphFile } from '../../core/glossary/formats/format';
import type { Files } from '../../host/files';
import type { Problem } from '../../host/user-error';
import { listedSource } from '../config/listed-sources';
import type { ProjectConfig } from '../config/project-config';
import type { GlossarySetting } from '../config/schema';
import { ConfigValues } from '../config/values';
import { Confinement, TRUST_ADVICE } from '../confinement';
import { NO_SOURCES } from '../role';
import { SourceReader } from './source-reader';

/** Reads one entry on its own, as it would be read under `lens.glossaries`. A URL is not fetched, and gives nothing. */
export function loadCandidate(
  entry: string | GlossarySetting,
  { root, trusted }: Pick<ProjectConfig, 'root' | 'trusted'>,
  files: Files,
): { files: GraphFile[]; problems: Problem[] } {
  const confinement = new Confinement(root, trusted, files);
  const values = new ConfigValues(confinement);
  const source = listedSource(entry, root, values, files);
  if (!source) {
    const message = `This project is not trusted, so it may not use ${[...values.withheld].join(', ')}. ${TRUST_ADVICE}`;
    return { files: [], problems: [{ message, needsTrust: true, losesGlossary: true }] };
  }
  const problems: Problem[] = [];
  const read = new SourceReader({ files }).read({ ...NO_SOURCES, listed: [source] }, { confinement, problems });
  return { files: read, problems };
}
