/** What the tests of settling and of Replace Everywhere share. */
import { textAt } from './editor';

/** The files after a plan, with only the boxes that start ticked, or with `all`. */
export function afterPlan(editor, { edit }, all = false) {
  const isTicked = ({ annotationId }) => all || !edit.changeAnnotations[annotationId].needsConfirmation;
  const documentChanges = edit.documentChanges
    .map((change) => (change.edits ? { ...change, edits: change.edits.filter(isTicked) } : change))
    .filter((change) => change.edits?.length !== 0);
  return editor.afterEdit({ documentChanges });
}

/** Each replacement as `sure: old → new`. */
export function boxesOf(editor, { edit }) {
  return edit.documentChanges.flatMap(({ textDocument, edits = [] }) =>
    edits
      .filter(({ uses }) => uses > 0)
      .map(({ range, newText, annotationId }) => {
        const name = decodeURIComponent(textDocument.uri.slice(editor.uri('.').length + 1));
        return `${annotationId}: ${textAt(editor.read(name), range)} → ${newText}`;
      }),
  );
}
