name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # The extension-host suite runs in a desktop VS Code that @vscode/test-electron downloads.
      LENS_TEST_HOST: desktop
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm

      - name: Install micromamba, which installs code-server
        if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Lint, pack and run every test
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum .ci/run

      - name: Lint, pack and run every test
        if: runner.os == 'macOS'
        run: .ci/run

      - name: Run the engine and extension-host tests
        if: runner.os == 'Windows'
        shell: bash
        run: |
          echo "::notice::The browser-driven editor tests cannot run on Windows: code-server has no build for it."
          npm test -- --project='!editor' --exclude '**/neovim*'

      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
