role_id: documentation-steward
name: Documentation Steward
description: Looks for gaps in the documentation, and for text that says it is stale.
term_sets:
  - name: missing docs
    aliases: [missing documentation]
    in: [comments, prose]
    confidence: 0.7
    terms: [TBD, coming soon, to be written, to be documented, needs documentation, document this, lorem ipsum]
  - name: outdated comments
    aliases: [stale docs]
    in: comments
    confidence: 0.5
    terms: [no longer used, no longer needed, no longer accurate, not sure why, remove this later, old version]
  - name: reference documentation
    aliases: [documentation]
    in: [comments, prose]
    confidence: 0.5
    terms: ['@param', '@returns', '@throws', '@example', ':param', 'Args:', 'Raises:', '# Example', '# Errors', '# Usage']
queries:
  - { query_text: missing docs, expected_signal: decrease }
  - { query_text: outdated comments, expected_signal: decrease }
  - { query_text: reference documentation, expected_signal: increase }
