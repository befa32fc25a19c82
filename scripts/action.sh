#!/usr/bin/env bash
# The check that action.yml runs. Its inputs come in LENS_PATHS, LENS_SINCE, LENS_CHECKLIST and LENS_TRUST.
set -euo pipefail

agent=(node "$(dirname "$0")/../dist/terraphim-agent.js")

case "${LENS_TRUST:-false}" in
  true) "${agent[@]}" trust ;;
  false) ;;
  *)
    echo '::error::The input trust must be true or false.'
    exit 2
    ;;
esac

args=(check --format github)
if [[ -n "${LENS_SINCE:-}" ]]; then args+=("--since=$LENS_SINCE"); fi
args+=(--)
while read -r path; do
  path=${path%$'\r'}
  if [[ -n "$path" ]]; then args+=("$path"); fi
done <<<"${LENS_PATHS:-}"

# Both checks run, even if the first fails, so that one push can fix all that they find.
status=0
if [[ -n "${LENS_CHECKLIST:-}" ]]; then node "$(dirname "$0")/action-description.mjs" || status=$?; fi
"${agent[@]}" "${args[@]}" || status=$?
exit "$status"
