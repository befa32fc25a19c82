/** Whether the words mean nothing to YAML, TOML, HTML or Markdown, and so may go where prose is `words-only`. */
export function isPlainWords(words: string): boolean {
  return /^[\p{L}\p{M}\d]+(?:[ ./-][\p{L}\p{M}\d]+)*$/u.test(words);
}
