role_id: performance-analyst
name: Performance Analyst
description: Looks for wasted work and for calls that block.
term_sets:
  - name: performance bottlenecks
    aliases: [bottleneck, performance]
    in: code
    confidence: 0.7
    terms:
      - JSON.parse(JSON.stringify(
      - .forEach(async
      - .collect::<Vec<_>>().len()
      - .to_string().as_str()
      - .clone().clone()
      - .iterrows()
      - .innerHTML +=
      - time.sleep(
      - thread::sleep(
      - Thread.sleep(
  - name: slow queries
    aliases: [performance bottlenecks]
    in: strings
    confidence: 0.6
    terms: [SELECT * FROM, ORDER BY RAND(, ORDER BY RANDOM(]
  - name: known slowness
    aliases: [performance bottlenecks]
    in: comments
    confidence: 0.5
    terms: [O(n^2), O(n²), n+1 query, memory leak, too slow, inefficient, busy wait]
  - name: hot path optimization
    aliases: [optimization, optimisation]
    in: code
    confidence: 0.5
    terms: [with_capacity(, lru_cache, memoize, useMemo(, Promise.all(, debounce(, .par_iter(, BufReader, BufWriter]
queries:
  - { query_text: find performance bottlenecks, expected_signal: decrease }
  - { query_text: hot path optimization, expected_signal: increase }
