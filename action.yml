name: Terraphim Lens
description: Checks a repository against its glossary, and annotates the pull request with what it finds.
branding:
  icon: book-open
  color: blue

inputs:
  paths:
    description: The files and folders to check, one on each line. By default the working directory.
    default: ''
  since:
    description: A git ref. Only the lines that changed since then are reported. The checkout needs `fetch-depth` 0.
    default: ''
  checklist:
    description: A checklist that the pull request's description must cover, such as `pull_request_template`.
    default: ''
  working-directory:
    description: The folder to run in.
    default: .
  trust:
    description: Set it to `true` to let the project's config use glossaries outside the project.
    default: 'false'

runs:
  using: composite
  steps:
    - name: Build Terraphim Lens
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
        node esbuild.mjs

    # An input reaches the script only as a variable, so that no value is read as shell code.
    - name: Check the terms
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        LENS_PATHS: ${{ inputs.paths }}
        LENS_SINCE: ${{ inputs.since }}
        LENS_CHECKLIST: ${{ inputs.checklist }}
        LENS_TRUST: ${{ inputs.trust }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
