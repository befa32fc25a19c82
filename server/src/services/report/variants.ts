import { VariantFinder, type Reopened } from '../../core/features/variants/variants';
import { lazy } from '../../core/text/lazy';
import { LineIndex } from '../../core/text/lines';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { textOf } from '../documents';
import { MOST_PLACES, type Place, type VariantRow } from './rows';
import { placeIn, type Section } from './section';

export function variantsSection(view: View): Section<VariantRow> {
  const finder = new VariantFinder<Place>(MOST_PLACES);
  return {
    read: (analysis) => finder.read(analysis, reopener(view, analysis.path!)),
    async rows(signal, onProgress) {
      await inSlices(finder.find(), signal, () => onProgress?.(finder.progress));
      return finder.rows.map((forms) => ({ forms }));
    },
  };
}

/** Returns a function that reads the file again, or gives undefined if the file has since changed or gone. */
function reopener({ files, root }: View, path: string): () => Reopened<Place> | undefined {
  const stamp = files.info(path)?.stamp;
  return () => {
    const info = files.info(path);
    if (!info || info.stamp !== stamp) return undefined;
    const text = textOf(files, path, info);
    if (text === undefined) return undefined;
    const lines = lazy(() => new LineIndex(text));
    return { text, placeOf: (span) => placeIn({ path, text, lines: lines(), context: { root } }, span) };
  };
}
