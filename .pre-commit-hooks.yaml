- id: terraphim-check
  name: Terraphim Lens
  description: Checks the staged files against the project's glossary.
  entry: terraphim-agent check
  # A file's name may start with a dash.
  args: ['--']
  language: node
  types: [text]
  # One process loads the glossary once.
  require_serial: true
