# How `terraphim-agent evaluate` judges a change. It is read from the baseline, so commit it to your main branch.
# The commands run in a fresh checkout of each commit, from its root.
version: 1
strategy: weighted
setup: []
timeout_seconds: 600
metrics:
  - id: tests
    command: node --test --test-reporter=junit --test-reporter-destination=evaluate-tests.xml
    format: junit
    report: evaluate-tests.xml
thresholds:
  improved_pct: 10
  degraded_pct: 5
exclude: []
