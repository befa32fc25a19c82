import { VariantFinder, type Reading } from '../../core/features/variants/variants';
import { LineIndex } from '../../core/text/lines';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { MOST_PLACES, type Place, type Uses, type VariantRow } from './rows';
import { placeIn, type Section } from './section';

interface Source {
  path: string;
  stamp: string | undefined;
}

export function variantsSection(view: View): Section<VariantRow> {
  const finder = new VariantFinder<Source>();
  return {
    read: (analysis) =>
      finder.read(analysis, () => ({ path: analysis.path!, stamp: view.files.info(analysis.path!)?.stamp })),
    async rows(signal) {
      const rows: Uses[][] = [];
      await inSlices(
        finder.find((source) => reopen(view, source), MOST_PLACES, rows),
        signal,
        () => {},
      );
      return rows.map((forms) => ({ forms }));
    },
  };
}

/** Undefined if the file has changed or gone since it was parsed. */
function reopen({ files, root }: View, { path, stamp }: Source): Reading<Place> | undefined {
  const info = files.info(path);
  if (!info || info.stamp !== stamp) return undefined;
  let text: string;
  try {
    text = files.read(path, info);
  } catch {
    return undefined;
  }
  let lines: LineIndex | undefined;
  return {
    text,
    placeOf: (span) => placeIn({ path, text, lines: (lines ??= new LineIndex(text)), context: { root } }, span),
  };
}
