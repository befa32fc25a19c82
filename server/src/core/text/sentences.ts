/** Whether what follows this text is the first word of a sentence. */
export function startsSentence(before: string): boolean {
  return /(?:^|[.!?]\s)[\s>*_"“(]*$/.test(before);
}
