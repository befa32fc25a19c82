/** The words that tools and documentation generators give a meaning to in a comment. */
import { wordSet } from '../../../../text/fold';

/** The names of tools. A line that starts with one is a directive if `:`, `_` or one of `ORDERS` follows. */
export const TOOLS = wordSet(`
  ansible-lint bandit bazel biome buf buildifier c8 cbindgen checkov checkstyle clang-format clang-tidy codeql
  codespell cppcheck cspell deepcode deno detekt dprint editorconfig-checker eslint flake8 flow fmt gazelle gitleaks
  golangci hadolint isort istanbul iwyu jscs jshint jslint ktlint lcov lint luacheck markdownlint mypy node oxlint
  phpcs phpstan pmd prettier psalm pylint pyre pyright pytype reek renovate resharper revive rome rubocop ruff rustfmt
  scalafmt scalastyle shellcheck sourcery spdx spell-checker spotless sqlfluff standard stylelint stylua svelte
  swift-format swiftformat swiftlint tflint tfsec trivy tslint ty v8 vale vim webpack yaml-language-server yamllint yapf
`);

export const ORDERS = wordSet('disable enable ignore off on once pragma restore shell skip source start stop suppress');

/** After one of these words, anywhere in a line, the rest of the line is for a tool. */
export const PRAGMAS = wordSet(`
  eslint-disable eslint-enable fallthrough lgtm nocov nodoc nofmt noinspection nolint nolintbegin nolintend
  nolintnextline nopmd noqa nosec nosemgrep nosonar prettier-ignore sourcemappingurl sourceurl terraphim-ignore
`);

/** These words make a directive when they start a line, in lower case and with a colon after them. */
export const KEYS = wordSet(`
  coding cython depends-on dialect distutils doctest encoding ex ignore indent language migrate mode name pragma
  requires-python rule shell skipcq type typed vi
`);

/** A block comment that starts with one of these words is a list for a linter. */
export const LINTER_LISTS = wordSet(
  'eslint eslint-disable eslint-enable eslint-env exported global globals jshint jslint',
);

/** These words make a directive when they follow the comment mark with no space. */
export const TIGHT_DIRECTIVES = wordSet('cgo compdef autoload export extern line pragma requires sys sysnb sbatch pbs');

/** `@tag {type} name description` */
export const TAGS_WITH_NAME = wordSet(`
  a arg argument attr attribute c callback enum event exception field fires link option p param prop property property-read
  raise ref retval see template throw throws tparam typedef typeparam var yieldparam
`);

/** `@tag {type} description` */
export const TAGS_WITH_PROSE = wordSet(`
  abstract attention brief bug classdesc deprecated desc description details file fileoverview implnote implspec apinote
  internal note overview post pre remark remarks result return returns since summary todo warning yield yieldreturn yields
`);

/** After these tags, the rest of the line is code. */
export const TAGS_WITH_CODE = wordSet(`
  alias augments class constructor default defgroup extends fn function implements import ingroup inheritparams
  importfrom memberof method module name namespace overload package rdname requires satisfies this type
`);

/** After these tags, everything up to the next tag is code. */
export const TAGS_WITH_EXAMPLE = wordSet('code example examples openapi swagger usage verbatim');

/** Sections of a docstring whose entries start with a name or a type. */
export const SECTIONS_WITH_NAMES = new Set([
  ...wordSet('args arguments attributes methods parameters params raises receives return returns warns yield yields'),
  ...['keyword args', 'keyword arguments', 'other parameters', 'see also'],
]);

export const SECTIONS_WITH_EXAMPLES = wordSet('example examples usage');

export const OTHER_SECTIONS = wordSet(
  'aborts deprecated errors note notes panics references safety todo warning warnings',
);

/** The reStructuredText directives that hold prose. */
export const ADMONITIONS = wordSet(`
  admonition attention caution danger deprecated error hint important note seealso tip todo versionadded versionchanged
  versionremoved warning
`);

/** Words that start a statement or a command in some language. */
export const STATEMENT_WORDS = wordSet(`
  ADD ALTER ARG CMD COPY CREATE DELETE DROP ENV FROM INSERT JOIN RUN SELECT UPDATE USER VOLUME WHERE WORKDIR
  assert await cat cd chmod class const cp curl def defer del docker echo end enum exec export extern fn from func
  gem git go grep impl import include let local ls make mkdir mod module mv npm package pip print printf pub puts raise
  require return rm sed set source struct sudo throw type unset use using val var yield
`);

/** These start a statement only on a line that ends in a colon. */
export const BLOCK_WORDS = wordSet('elif except for if while with');

/** Words that start an SQL statement or clause, in any letter case. */
export const SQL_WORDS = wordSet(`
  alter analyze and begin call comment commit copy create declare delete drop exec execute explain from grant group
  having inner insert join left limit lock merge on or order rename revoke select set show truncate union update use
  vacuum values where with
`);

/** The keywords of PowerShell's help that are followed by prose. */
export const HELP_WITH_PROSE = wordSet('description inputs notes outputs parameter synopsis');
