name: Glossary

on: pull_request

permissions:
  contents: read

jobs:
  terms:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # `since` needs the commit where the branch began.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The repository where you keep Terraphim Lens, and a tag or commit of it.
      - uses: OWNER/terraphim-lens@REF
        with:
          since: origin/${{ github.base_ref }}
