# Copy to .github/workflows/evaluate.yml. The job fails when the verdict is Degraded.
name: Evaluate

on: pull_request

permissions:
  contents: read

jobs:
  evaluate:
    runs-on: ubuntu-latest
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      AUTHOR: ${{ github.event.pull_request.user.login }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20

      # Set the repository variable TERRAPHIM_LENS to the URL of a tarball made by `npm pack`.
      - run: npm install --global "$TERRAPHIM_LENS"
        env:
          TERRAPHIM_LENS: ${{ vars.TERRAPHIM_LENS }}

      - run: terraphim-agent evaluate --mode baseline --baseline "$BASE"
      - run: terraphim-agent evaluate --mode candidate --baseline "$BASE" --candidate HEAD --agent "$AUTHOR"

      - if: always() && hashFiles('.eval/verdict-report.md') != ''
        run: cat .eval/verdict-report.md >> "$GITHUB_STEP_SUMMARY"
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: evaluation
          path: .eval
          include-hidden-files: true
