#!/bin/sh
# Terraphim's name for `terraphim-agent evaluate`. Copy it into a project, or run it from here.
built="$(dirname "$0")/../dist/terraphim-agent.js"
if [ -f "$built" ]; then exec node "$built" evaluate "$@"; fi
exec terraphim-agent evaluate "$@"
