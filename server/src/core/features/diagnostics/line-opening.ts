import { parseStructure } from '../../documents/formats/format';
import type { Analysis } from '../../match/analysis';
import { spanAt, type Edit } from '../../text/span';

/** How much of a line is read to see what it is. */
const SAMPLED = 200;

/**
 * Escapes a replacement that would open a list or a title at the start of a line, as "1. FC" or ".NET" would. Undefined
 * if no escape helps.
 */
export function keptAsProse(edit: Edit, { text, format, structure }: Analysis): Edit | undefined {
  const escapeOpening = format?.markup?.escapeOpening;
  const block = spanAt(structure.blocks, edit.start);
  if (!escapeOpening || !block || block.isComment || block.kind === 'heading' || block.kind === 'field') return edit;
  const before = text.slice(Math.max(block.start, edit.start - SAMPLED), edit.start);
  if (before !== '' && !/[\r\n][ \t>]*$/.test(before)) return edit;
  const rest = /^.*/.exec(text.slice(edit.end, edit.end + SAMPLED))![0];
  const opensParagraph = (words: string): boolean => {
    // The `x` above keeps the line from being read as the head of a file.
    const [, first] = parseStructure(`x\n\n${words}${rest}`, format).blocks;
    return first?.kind === 'paragraph' && first.start === 3;
  };
  const isBlank = (edit.text + rest).trim() === '' || /^\s/.test(edit.text + rest);
  if (isBlank || opensParagraph(edit.text) || !opensParagraph(text.slice(edit.start, edit.end))) return edit;
  const escaped = escapeOpening(edit.text);
  return opensParagraph(escaped) ? { ...edit, text: escaped } : undefined;
}
