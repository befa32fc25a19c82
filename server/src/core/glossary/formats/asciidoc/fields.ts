/** The parts of an entry's text. A style guide labels them: `*Description*:`, `*Use it*:`, `*Incorrect forms*:`. */
import { isAttributeList } from '../../../documents/formats/asciidoc/lines';
import { fieldNamed } from '../../../language/page-labels';
import type { EntryField } from '../../../language/page-labels-shape';
import { either } from '../../../text/either';
import { termItemOf } from './entries';
import type { AsciidocLine } from './preprocess';

/** A label, with its colon inside or after any emphasis, and the text that follows it. */
const LABEL = /^[*_]{0,2}([\p{L} ]{1,30}?)(?:[*_]{0,2}::?|:[*_]{1,2})\s*(.*)$/u;
const NOT_TEXT = either([
  /^\.[^\s.].*$/, // A block's title
  /^\+$/, // A list's continuation
  /^(?:--|'{3}|<{3}|([=*_])\1{3,})$/, // A delimiter or a break
  /^\w+::\S*\[.*\]$/, // A block macro, such as a picture
]);
const BULLET = /^(?:[*.]{1,5}|-|\d+\.)\s+/;

export interface Field {
  /** Empty for a description without a label. */
  label: string;
  text: string;
}

/** The first paragraph of each part. */
export function fieldsOf(body: AsciidocLine[]): Partial<Record<EntryField, Field>> {
  const fields: Partial<Record<EntryField, Field>> = {};
  let open: Field | undefined = (fields.description = { label: '', text: '' });
  for (const { expanded } of body) {
    const line = expanded.trim();
    const [, label = '', rest = ''] = LABEL.exec(line) ?? [];
    const field = fieldNamed(label);
    if (field) open = fields[field] = { label, text: rest };
    else if (line === '' || isAttributeList(line) || NOT_TEXT.test(line)) {
      if (open?.text) open = undefined;
    } else if (open === fields.description && open.text && (BULLET.test(line) || termItemOf(line))) open = undefined;
    else if (open) {
      const joint = open.text === '' ? '' : BULLET.test(line) ? ', ' : ' ';
      const words = line.replace(BULLET, '');
      const item = termItemOf(words);
      open.text += joint + (item ? `${item.text}: ${item.rest}` : words).replace(/ \+$/, '');
    }
  }
  return fields;
}
