role_id: security-auditor
name: Security Auditor
description: Looks for calls that run or trust their input, and for checks that are switched off.
term_sets:
  - name: injection risks
    aliases: [injection, security]
    in: code
    confidence: 0.8
    terms:
      - eval(
      - new Function(
      - .innerHTML =
      - .outerHTML =
      - dangerouslySetInnerHTML
      - document.write(
      - shell=True
      - 'shell: true'
      - os.system(
      - os.popen(
      - pickle.loads(
      - pickle.load(
      - yaml.unsafe_load(
      - .execute(f
      - $queryRawUnsafe(
      - mark_safe(
  - name: authentication weaknesses
    aliases: [weak cryptography]
    in: [code, strings]
    confidence: 0.8
    terms:
      - verify=False
      - 'rejectUnauthorized: false'
      - NODE_TLS_REJECT_UNAUTHORIZED
      - 'InsecureSkipVerify: true'
      - danger_accept_invalid_certs(true)
      - _create_unverified_context(
      - 'ignoreExpiration: true'
      - 'httpOnly: false'
      - csrf_exempt
      - hashlib.md5(
      - hashlib.sha1(
      - createHash('md5')
      - createHash("md5")
      - .createCipher(
      - MODE_ECB
  - name: unsafe memory
    in: code
    files: ['*.rs', '*.c', '*.h', '*.cc', '*.cpp']
    confidence: 0.6
    terms: ['unsafe {', transmute(, from_utf8_unchecked(, static mut, strcpy(, strcat(, sprintf(]
  - name: defences
    aliases: [defenses]
    in: code
    confidence: 0.5
    terms: [timingSafeEqual, compare_digest, escapeHtml(, DOMPurify, shlex.quote(, yaml.safe_load(, bcrypt, argon2]
queries:
  - { query_text: injection risks, expected_signal: decrease }
  - { query_text: authentication weaknesses, expected_signal: decrease }
  - { query_text: unsafe memory, expected_signal: decrease }
  - { query_text: defences, expected_signal: increase }
