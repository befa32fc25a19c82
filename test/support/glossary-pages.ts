/** The files, with a config that lists `source`, or else the first of them. */
export const adopting = (files, source = Object.keys(files)[0]) => ({
  ...files,
  '.terraphim/config.json': JSON.stringify({ lens: { glossaries: [source] } }),
});

const onePage = (name, text) => [name, { [name]: text }];

/** One glossary of two terms, as the source to list and its files. */
export const CHURN_IN_EACH_FORM = {
  'pages with YAML': [
    'content/en',
    {
      'content/en/_index.md': '---\ntitle: Sales Glossary\n---\nWelcome.\n',
      'content/en/churn.md':
        '---\ntitle: "Churn Rate (CR)"\n---\n\nThe share of [customers](/c/)\nwho leave.\n\n## Why\n',
      'content/en/seat.md': '---\ntitle: Seat\n---\nA licence.\n',
    },
  ],
  'headings in a list': onePage(
    'site/glossary.md',
    '## Wörter\n\nWelcome.\n\n- ## Churn Rate (CR)\n\n    The share of customers who leave.\n\n- ## Seat\n\n    A licence.\n',
  ),
  abbreviations: onePage(
    'site/glossary.md',
    '<!-- Tooltips -->\n*[Churn Rate (CR)]: The share of customers who leave.\n*[Seat]: A licence.\n',
  ),
  details: onePage(
    'site/glossary.md',
    '# Words\n\n<details>\n<summary>\nChurn Rate, CR\n</summary>\n\nThe share of customers who leave.\n</details>\n<details><summary>Seat</summary>A licence.</details>\n',
  ),
  'an AsciiDoc table': onePage(
    'glossary.adoc',
    '= Words\n\n== Sales\n\nOurs.\n\n|===\n|Term |Definition |Synonyms\n\n3+|C\n|Churn Rate\na|The share of customers\nwho leave.\n|CR\n\n|Seat |A licence. |\n|===\n',
  ),
  'AsciiDoc bullets': onePage(
    'glossary.adoc',
    '= Words\n\n== C\n\n* Churn Rate (CR) - The share of customers who leave.\n\n== S\n\n* *Seat*: A licence.\n',
  ),
  'bundles with TOML': [
    'glossary',
    {
      'glossary/churn/index.md':
        "+++\ntitle = 'Churn Rate'\naka = [\n  'CR',\n]\nshort_description = '''\nThe share of customers who leave.'''\n" +
        "[params]\ntitle = 'No'\n+++\nMore.\n",
      'glossary/seat/index.md': '+++\ntitle = "Seat"\n+++\nA licence.\n',
    },
  ],
  'a definition list': onePage(
    'docs/ref/glossary.md',
    '# Words\n\nChurn Rate (CR)\n: The share of customers\n  who leave.\n\nSeat\n: A licence.\n',
  ),
  'an HTML list': onePage(
    'docs/glossary/index.md',
    '<dl>\n  <dt>Churn Rate (CR)</dt>\n  <dd>\n    The share of <em>customers</em> who leave.\n  </dd>\n' +
      '  <dt>Seat</dt>\n  <dd>A licence.</dd>\n</dl>\n',
  ),
  Sphinx: onePage(
    'docs/glossary.rst',
    '.. glossary::\n\n   Churn Rate (CR)\n      The share of :term:`customers <customer>`\n      who leave.\n\n' +
      '   Seat\n      A licence.\n',
  ),
  'Sphinx in a .txt file': onePage(
    'docs/glossary.txt',
    '.. glossary::\n\n   Churn Rate\n   CR\n      The share of customers who leave.\n\n   Seat\n      A licence.\n',
  ),
  'sections of reStructuredText': onePage(
    'docs/glossary.rst',
    'Words\n=====\n\nChurn Rate (CR)\n---------------\n\nThe share of customers who leave.\n\nSeat\n----\n\nA licence.\n',
  ),
  MyST: onePage(
    'docs/ref/glossary.md',
    '# Words\n\n:::{glossary}\nChurn Rate (CR)\n  The share of {term}`customers <customer>` who leave.\n\n' +
      'Seat\n  A licence.\n:::\n',
  ),
  'an AsciiDoc list': onePage(
    'docs/glossary.adoc',
    '= Words\n\n== C\n\n[[churn]]Churn Rate (CR)::\nThe share of <<customer,customers>> who leave.\n\n== S\n\n' +
      'Seat:: A licence.\n',
  ),
  'AsciiDoc sections in several files': [
    'docs/glossary',
    {
      'docs/glossary/all.adoc': '= Glossary\n\ninclude::c.adoc[]\n\ninclude::s.adoc[]\n',
      'docs/glossary/c.adoc':
        '[id="churn"]\n== Churn Rate (CR)\n\nThe share of _customers_ who leave.\n\n=== Examples\n\nSome.\n',
      'docs/glossary/s.adoc': '== Seat\n\nA licence.\n',
    },
  ],
};
