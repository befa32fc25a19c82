role_id: migration
term_sets:
  - { name: old client, terms: [legacyFetch(, XMLHttpRequest], in: code, confidence: 0.9 }
  - Invoice # a concept of your glossary
queries:
  - { query_text: old client, expected_signal: decrease, confidence_threshold: 0.5 }
