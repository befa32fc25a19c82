version: 1
strategy: weighted
setup: [git --version]
env: [SHOP_TOKEN]
timeout_seconds: 60
metrics:
  - { id: tests, command: 'git show HEAD:said/junit.xml', format: junit, timeout_seconds: 30 }
  - { id: jest, command: 'git show HEAD:said/jest.json > jest.json', format: jest, report: jest.json }
  - { id: libtest, command: 'git show HEAD:said/libtest.txt', format: libtest }
  - { id: lint, command: 'git show HEAD:said/eslint.json', format: eslint, weight: 3 }
  - { id: clippy, command: 'git show HEAD:said/cargo.jsonl', format: cargo }
  - { id: audit, command: 'git show HEAD:said/audit.sarif', format: sarif, security: true }
  - { id: coverage, command: 'git show HEAD:said/lcov.info', format: lcov }
  - { id: size, command: 'git show HEAD:said/size.txt', format: number, expected_signal: decrease, tolerance_pct: 2 }
  - { id: build, command: exit 0, format: exit-code }
weights: { size: 2, words: 0.5, todos: 0.1 }
thresholds: { improved_pct: 10, degraded_pct: 5, critical_test_failures: 0 }
roles: [migration]
queries:
  - { role_id: migration, query_text: Invoice, expected_signal: increase }
exclude: [legacy]
judge: [tools/*]
