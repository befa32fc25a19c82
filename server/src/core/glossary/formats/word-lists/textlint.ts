/** Reads textlint's config, for its `terminology` and `prh` rules. */
import { globMatcher } from '../../../text/globs';
import { extensionOf, folderOf } from '../../../text/paths';
import type { Form } from '../../../text/patterns/form';
import type { ListedDocument, ListLevel, WordList, WordRule } from '../../word-rules';
import { parseData, type Data } from './data';
import { dictionariesOf, installedFolder, packageOfRule } from './packages';
import { prhList, prhRules, slashedPattern } from './prh';
import { pathUnder } from './reach';
import { pathIn, type Reading } from './reading';
import { terminologyRules } from './terminology';
import { isChecked, textlintSwitch } from './textlint-places';

const LEVELS = new Map<string | undefined, ListLevel>([
  ['info', 'information'],
  ['warning', 'warning'],
  ['error', 'error'],
]);

/** The nodes that the prh rule has a `check…` option for, with that option's default. */
const PRH_NODES = { Link: false, BlockQuote: false, Emphasis: false, Header: true, Paragraph: true };

export function readTextlintConfig(config: Data, reading: Reading): void {
  const rules = config.get('rules').pairs;
  if (rules.length === 0) throw new Error('has no "rules" for textlint');
  const reader = new ConfigReader(config, reading);
  for (const [name, options] of rules) if (options.flag !== false) reader.readRule(name, options);
}

/** A rule's name without its package prefix. */
function shortName(rule: string): string {
  return rule.replace('textlint-rule-', '');
}

class ConfigReader {
  readonly #folder: string;
  readonly #allowed: Form[];
  readonly #isIgnored: (path: string) => boolean;
  readonly #extensions: string[];

  constructor(
    private readonly config: Data,
    private readonly reading: Reading,
  ) {
    this.#folder = folderOf(reading.path);
    this.#allowed = this.#allowlist();
    const ignoreFile = reading.filesIn(this.#folder).find((path) => path.endsWith('/.textlintignore'));
    const lines = (ignoreFile && reading.textOf(ignoreFile, config))?.split('\n') ?? [];
    this.#isIgnored = globMatcher(lines.map((line) => line.trim()).filter((line) => !line.startsWith('#')));
    this.#extensions = config.get('plugins').pairs.flatMap(([, options]) => options.get('extensions').texts);
  }

  readRule(written: string, options: Data): void {
    const name = shortName(written);
    if (this.#readKnown(name, name, options)) return;
    // A preset's own rules go by `preset/rule` in comments.
    const prefix = name.includes('preset-') ? `${name.replace('preset-', '')}/` : undefined;
    const given = prefix ? options.pairs.filter(([, own]) => own.flag === undefined) : [];
    const known = given.filter(([rule, own]) => this.#readKnown(rule, prefix + rule, own)).map(([rule]) => rule);
    const folder = installedFolder(packageOfRule(written), this.reading);
    const shipped = (folder ? dictionariesOf(folder, options, this.reading) : []).filter(
      ({ rule }) => !known.includes(rule),
    );
    for (const { rule, data } of shipped) this.#addPrh(prefix ? prefix + rule : name, options.get(rule), [data]);
    const reason = folder
      ? `${shipped.length > 0 ? 'apart from its prh files, ' : ''}it is a program, which Lens never runs`
      : `it is not installed. If ${packageOfRule(written)} has prh files, Lens reads those once it is`;
    this.reading.leaveOut(options, written, reason);
  }

  #readKnown(rule: string, name: string, options: Data): boolean {
    if (rule === 'terminology') {
      const { words, pairs } = terminologyRules(options, this.reading);
      const skip = options.get('skip');
      const skipped = skip.isList ? skip.texts : ['BlockQuote'];
      this.reading.add({ ...this.#list(name, options, words, skipped), takesFirstMatch: true });
      this.reading.add(this.#list(name, options, pairs, skipped));
    } else if (rule === 'prh') {
      const paths = options.get('rulePaths').items;
      const files = paths.flatMap((path) => this.reading.dataOf(pathIn(this.#folder, path.text ?? ''), path) ?? []);
      const inline = options.get('ruleContents').items.flatMap((content) => this.#inline(content));
      this.#addPrh(name, options, [...files, ...inline]);
    }
    return rule === 'terminology' || rule === 'prh';
  }

  #inline(content: Data): Data[] {
    try {
      // The empty lines give its rules their lines in the config.
      return [parseData('\n'.repeat(content.line) + (content.text ?? ''), content.path)];
    } catch (error) {
      this.reading.fault(content, `has ruleContents that ${(error as Error).message}`);
      return [];
    }
  }

  #addPrh(name: string, options: Data, files: Data[]): void {
    const skipped = Object.entries(PRH_NODES).flatMap(([node, isUsual]) =>
      (options.get(`check${node}`).flag ?? isUsual) ? [] : node,
    );
    this.reading.add(this.#list(name, options, prhRules(files, this.reading), skipped));
  }

  #list(name: string, options: Data, rules: WordRule[], skipped: string[]): WordList {
    const level = LEVELS.get(options.get('severity').text?.toLowerCase());
    const comments = this.config.get('filters').get('comments');
    const [off, on] = [comments.get('disablingComment').text, comments.get('enablingComment').text];
    return {
      ...prhList(rules),
      name,
      tool: 'textlint',
      allowed: this.#allowed,
      holdsFor: (document) => (this.#covers(document) ? { level } : undefined),
      checks: (surroundings) => isChecked(surroundings, skipped),
      switchOf: (comment) => textlintSwitch(comment, name, off, on),
    };
  }

  /** Whether textlint would check this document. It checks code only if a plugin lists the extension. */
  #covers(document: ListedDocument): boolean {
    const path = pathUnder(this.reading.path, document);
    if (path === undefined || this.#isIgnored(path)) return false;
    return !document.isCode || this.#extensions.includes(extensionOf(path));
  }

  #allowlist(): Form[] {
    const filters = this.config.get('filters');
    // `whitelist` is the filter's former name.
    return ['allowlist', 'whitelist'].flatMap((name) => {
      const filter = filters.get(name);
      const files = filter.get(`${name}ConfigPaths`).items;
      const listed = files.flatMap(
        (file) => this.reading.dataOf(pathIn(this.#folder, file.text ?? ''), file)?.texts ?? [],
      );
      return this.reading.allowed(filter, name, [...filter.get('allow').texts, ...listed].map(slashedPattern));
    });
  }
}
