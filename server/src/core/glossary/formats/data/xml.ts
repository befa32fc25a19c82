/** Reads XML a piece at a time, so that a large file is never a tree. No entity of a DTD is ever expanded or fetched. */
import { DEEPEST, TOO_DEEP } from '../../../text/nesting';
import { xmlLibrary } from './libraries';

const MOST_ELEMENTS = 3_000_000;
/** This is far more than any real entry of a termbase, or row of a sheet, contains. */
const MOST_ELEMENTS_IN_ONE = 200_000;

export interface XmlElement {
  /** Names are in lower case, and without their prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
  /** The offset after its opening tag. */
  contentStart: number;
  /** False if it, or an element in it, lacks its closing tag. */
  isWhole: boolean;
}

export interface XmlOutline {
  /** Without its children. */
  root?: XmlElement;
  /** Whether the root is closed. */
  isComplete: boolean;
}

/** Calls `take` as each element with one of the `names` ends. Throws an error that completes "The file …". */
export function readElements(text: string, names: readonly string[], take: (element: XmlElement) => void): XmlOutline {
  const outline: XmlOutline = { isComplete: false };
  const open: { element: XmlElement; isKept: boolean }[] = [];
  let [kept, met] = [0, 0];
  const parser = new (xmlLibrary().Parser)(
    {
      onprocessinginstruction(name, data) {
        if (name.startsWith('!') && /!ENTITY\s/i.test(data))
          throw new Error('declares XML entities, which Lens does not expand; export it without them');
      },
      onopentag(tag, written) {
        if (open.length >= DEEPEST) throw new Error(TOO_DEEP);
        if (++met > MOST_ELEMENTS) throw new Error('has more than 3 million XML elements; split it');
        const attributes: XmlElement['attributes'] = {};
        for (const name in written) attributes[localName(name)] = written[name];
        const name = localName(tag);
        const element: XmlElement = {
          name,
          attributes,
          children: [],
          contentStart: parser.endIndex + 1,
          isWhole: true,
        };
        const [parent, isWanted] = [open.at(-1), names.includes(name)];
        if (parent?.isKept && !isWanted) parent.element.children.push(element);
        kept = parent?.isKept && !isWanted ? kept + 1 : 0;
        if (kept > MOST_ELEMENTS_IN_ONE) throw new Error('has an entry of more than 200,000 parts; split it');
        outline.root ??= element;
        open.push({ element, isKept: isWanted || parent?.isKept === true });
      },
      ontext(data) {
        if (open.at(-1)?.isKept) open.at(-1)!.element.children.push(data);
      },
      onclosetag(_, isImplied) {
        const element = open.pop()?.element;
        if (!element) return;
        const isClosed = !isImplied || text[element.contentStart - 2] === '/';
        element.isWhole &&= isClosed;
        if (element === outline.root) outline.isComplete = isClosed;
        if (names.includes(element.name)) take(element);
        else if (!element.isWhole && open.length > 0) open.at(-1)!.element.isWhole = false;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return outline;
}

/** The descendants of an element, in order. Those named in `except` are skipped with their content. */
export function elementsIn({ children }: XmlElement, except: readonly string[] = []): XmlElement[] {
  return children.flatMap((child) =>
    typeof child === 'string' || except.includes(child.name) ? [] : [child, ...elementsIn(child, except)],
  );
}

export function textIn({ children }: XmlElement): string {
  return children.map((child) => (typeof child === 'string' ? child : textIn(child))).join('');
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1).toLowerCase();
}
