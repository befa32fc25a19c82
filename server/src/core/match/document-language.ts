/** Which language's rules a document is read by. */
import { isProgram, type DocumentFormat } from '../documents/formats/format';
import type { Graph } from '../glossary/graph';
import { baseLanguageOf, languageTagOf } from '../language/codes';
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
/** Code and addresses are English in every language. */
const NOT_PROSE =
  /^ *(```|~~~|----)[^]*?(?:^ *\1|(?![^]))|`[^`\n]*`|<(script|style)\b[^]*?(?:<\/\2|(?![^]))|<[^<>]*>|\{[^{}\n]*\}|:\/\/\S*/gm;
/** `guide.ja.md` and `README_zh-CN.rst`, but not `how-to-use-it.md`. */
const TAG_IN_NAME = /(?:\.|^[A-Z]+[_-])([a-z]{2}(?:[-_][A-Za-z]{2,4})?)\.\w+$/;

/**
 * What the document says of itself, else the config, else its path, else its words. English grammar would harm a text
 * that is plainly in another language, so the words overrule a config or a path that says English.
 */
export function documentLanguage(document: Document, graph: Graph, root: string): Language {
  const own = languageTagOf(document.format?.statedLanguage?.(document.text) ?? '');
  if (own) return languageOf(own);
  const { statedLanguage: stated, language: ofGlossary } = graph;
  if (stated && stated !== DEFAULT_LANGUAGE) return stated;
  const inPath = stated ? undefined : languageInPath(document, root);
  const expectsEnglish = ofGlossary === DEFAULT_LANGUAGE && (!inPath || inPath === DEFAULT_LANGUAGE.code);
  if (expectsEnglish && !mayBeForeign(document.text.slice(0, SAMPLE))) return DEFAULT_LANGUAGE;
  const found = recognise(sampleOf(document));
  // `it/` and `hr/` are as often departments, and a translation's folder has pages that nobody has translated yet.
  if (found?.code === DEFAULT_LANGUAGE.code) return DEFAULT_LANGUAGE;
  if (inPath && (inPath !== DEFAULT_LANGUAGE.code || !found)) return languageOf(inPath);
  return !found || mayBe(found, ofGlossary) ? ofGlossary : languageOf(found.code);
}

function mayBe({ alike }: Recognised, { code }: Language): boolean {
  return alike.includes(code);
}

function sampleOf({ text, format }: Document): string {
  const head = text.slice(0, SAMPLE);
  const comments = isProgram(format) ? format!.code!.possibleComments?.(head).spans : undefined;
  return (comments?.map(({ start, end }) => head.slice(start, end)).join('\n') ?? head).replace(NOT_PROSE, ' ');
}

/** A program's folders are named for other things. */
function languageInPath({ path, format }: Document, root: string): string | undefined {
  if (path === undefined || isProgram(format) || !isUnderFolder(root, path)) return undefined;
  const folders = pathFrom(root, path).split('/').slice(0, -1);
  const tag = [TAG_IN_NAME.exec(baseName(path))?.[1] ?? '', ...folders].map(languageTagOf).find(Boolean);
  return tag && baseLanguageOf(tag);
}
