/** Chooses the language whose rules apply to a document. */
import { isProgram, type DocumentFormat } from '../documents/formats/format';
import type { Graph } from '../glossary/graph';
import { baseLanguageOf, languageNamed, languageTagOf } from '../language/codes';
import { mayBeForeign } from '../language/foreign-signs';
import { DEFAULT_LANGUAGE, languageOf } from '../language/index';
import type { Language } from '../language/language';
import { recognise, type Recognised } from '../language/recognise';
import { baseName, isUnderFolder, pathFrom } from '../text/paths';

interface Document {
  text: string;
  path?: string;
  format: DocumentFormat | undefined;
}

const SAMPLE = 5000;
/** Code, addresses and the comments that keep a translation's original are English in every language. */
const NOT_PROSE = [
  /^ *(`{3,}|~{3,}|-{4,}|\.{4,}|\/{4,})(?:[^]*?^ *\1[ \t\r]*$|(?![^]))/gm,
  /<(script|style|pre)\b[^]*?(?:<\/\1|(?![^]))|<!--[^]*?(?:-->|(?![^]))/g,
  /`[^`\n]*`|<[^<>]*>|\{[^{}\n]*\}|:\/\/\S*/g,
];
/** In a page: a comment on a line of its own, and what is indented below a blank line or `..`. */
const COMMENT_OR_LISTING = /^\/\/.*|(?:^\.\.(?: [^:\n]*)?|^[ \t\r]*)(?:\n(?: {3}|\t).*)+/gm;
/** `guide.ja.md` and `README_zh-CN.rst`, but not `how-to-use-it.md`. */
const TAG_IN_NAME = /(?:\.|^[A-Z]+[_-])([a-z]{2}(?:[-_][A-Za-z]{2,4})?)\.\w+$/;

/**
 * The language that the document states, else that of the config, else that of its path, else that of its words.
 * English grammar would harm a text that is plainly in another language, so the words overrule a config or a path that
 * says English.
 */
export function documentLanguage(document: Document, graph: Graph, root: string): Language {
  const own = document.format?.statedLanguage?.(document.text);
  if (own && namesLanguage(own)) return languageOf(own);
  const { statedLanguage: stated, language: ofGlossary } = graph;
  if (stated && stated !== DEFAULT_LANGUAGE) return stated;
  const inPath = stated ? undefined : languageInPath(document, root);
  const expectsEnglish = ofGlossary === DEFAULT_LANGUAGE && (!inPath || inPath === DEFAULT_LANGUAGE.code);
  if (expectsEnglish && !mayBeForeign(document.text.slice(0, SAMPLE))) return DEFAULT_LANGUAGE;
  const found = languageShownIn(document);
  // `it/` and `hr/` are as often departments, and a translation's folder has pages that nobody has translated yet.
  if (found?.code === DEFAULT_LANGUAGE.code) return DEFAULT_LANGUAGE;
  if (inPath && (inPath !== DEFAULT_LANGUAGE.code || !found)) return languageOf(inPath);
  return !found || mayBe(found, ofGlossary) ? ofGlossary : languageOf(found.code);
}

/** The language of a document, judged by its words alone. Undefined if they do not show one. */
export function languageShownIn(document: Document): Recognised | undefined {
  return recognise(sampleOf(document));
}

/** Whether a `lang` value is a human language. `lang: js` and `lang: python` are about the page's examples. */
function namesLanguage(text: string): boolean {
  return (languageTagOf(text) ?? (text.length > 3 ? languageNamed(text) : undefined)) !== undefined;
}

function mayBe({ alike }: Recognised, { code }: Language): boolean {
  return alike.includes(code);
}

/** A rough sample of the prose. It is taken without a parse, which search cannot afford. */
function sampleOf({ text, format }: Document): string {
  const head = text.slice(0, SAMPLE);
  const comments = isProgram(format) ? format!.code!.possibleComments?.(head).spans : undefined;
  const source = comments?.map(({ start, end }) => head.slice(start, end)).join('\n') ?? head;
  const prose = NOT_PROSE.reduce((rest, pattern) => rest.replace(pattern, ' '), source);
  // HTML indents all of its prose.
  return format?.code ? prose : prose.replace(COMMENT_OR_LISTING, '').trim() || prose;
}

/** The language that a page's name or folders give. A program's folders are named for other things, and give none. */
function languageInPath({ path, format }: Document, root: string): string | undefined {
  if (path === undefined || isProgram(format) || !isUnderFolder(root, path)) return undefined;
  const folders = pathFrom(root, path).split('/').slice(0, -1);
  const tag = [TAG_IN_NAME.exec(baseName(path))?.[1] ?? '', ...folders].map(languageTagOf).find(Boolean);
  return tag && baseLanguageOf(tag);
}
