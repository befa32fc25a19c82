/** Parses the list in the square brackets of a block or a macro, such as `source,sh,subs="+quotes"`. */
import type { Span } from '../../../text/span';

/** One attribute. The span covers its value, without quotes. */
export interface Attribute extends Span {
  /** Undefined for a positional attribute. */
  name?: string;
  value: string;
}

const NAME = /\s*(?:([\w-]+)\s*=\s*)?/y;
const VALUE = /"((?:\\"|[^"])*)"[^,]*|'((?:\\'|[^'])*)'[^,]*|[^,]*/y;

export function attributesIn(list: string): Attribute[] {
  const attributes: Attribute[] = [];
  for (let at = 0; at <= list.length; at = VALUE.lastIndex + 1) {
    NAME.lastIndex = at;
    const name = NAME.exec(list)![1];
    VALUE.lastIndex = NAME.lastIndex;
    const [written, double, single] = VALUE.exec(list)!;
    const quoted = double ?? single;
    const [start, value] = [NAME.lastIndex + Number(quoted !== undefined), quoted ?? written.trimEnd()];
    attributes.push({ name, value, start, end: start + value.length });
  }
  return attributes;
}

/** The attributes that the lines above a block give it. */
export class BlockAttributes {
  style = '';
  /** The second positional attribute, which is the language of a listing. */
  language = '';
  readonly options: string[] = [];
  readonly named = new Map<string, string>();

  /** Adds the attributes of one line, which still has its brackets. */
  add(line: string): void {
    if (line.startsWith('[[')) return void this.named.set('id', /[^,\]]*/.exec(line.slice(2))![0]);
    for (const [place, { name, value }] of attributesIn(line.slice(1, -1)).entries()) {
      if (name === 'options' || name === 'opts') for (const one of value.split(',')) this.options.push(one.trim());
      else if (name) this.named.set(name, value);
      else if (place === 0) this.#addShorthand(value);
      else if (place === 1) this.language = value;
    }
  }

  /** Reads the shorthand `style#id.role%option`. */
  #addShorthand(value: string): void {
    for (const part of value.split(/(?=[#.%])/)) {
      if (part.startsWith('#')) this.named.set('id', part.slice(1));
      else if (part.startsWith('%')) this.options.push(part.slice(1));
      else if (part && !part.startsWith('.')) this.style = part;
    }
  }
}
