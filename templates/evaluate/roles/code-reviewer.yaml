role_id: code-reviewer
name: Code Reviewer
description: Looks for likely bugs, and for code that is hard to maintain.
term_sets:
  - name: potential bugs
    aliases: [bug, bug pattern, crash]
    in: code
    confidence: 0.8
    terms:
      - .unwrap()
      - unwrap_unchecked
      - todo!(
      - unimplemented!(
      - 'except:'
      - 'except Exception: pass'
      - catch {}
      - catch (e) {}
      - catch (err) {}
      - catch (error) {}
      - .catch(() => {})
      - debugger;
      - breakpoint()
      - pdb.set_trace(
      - dbg!(
      - == NaN
      - === NaN
      - .printStackTrace(
  - name: type escapes
    aliases: [code quality]
    in: code
    files: ['*.ts', '*.tsx', '*.mts', '*.cts', '*.svelte', '*.vue']
    confidence: 0.6
    terms: [as any, ': any', <any>, as unknown as]
  - name: needing refactor
    aliases: [refactor, refactoring, technical debt]
    in: comments
    confidence: 0.6
    terms: [kludge, hacky, quick and dirty, quick fix, temporary fix, copy pasted, needs refactoring, dead code]
  - name: error handling
    in: code
    confidence: 0.5
    terms: [throw new, raise, .map_err(, .context(, .ok_or(, 'finally', if err != nil]
queries:
  - { query_text: highlight potential bugs, expected_signal: decrease }
  - { query_text: type escapes, expected_signal: decrease }
  - { query_text: areas needing refactor, expected_signal: decrease }
  - { query_text: error handling, expected_signal: increase }
