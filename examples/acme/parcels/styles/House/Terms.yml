extends: substitution
message: "Use '%s' instead of '%s'."
level: warning
ignorecase: true
swap:
  e-mail: email
  whitelist: allowlist
  zip ?code: postcode
