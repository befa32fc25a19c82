/** Keeps both ends of a long text: a failure's cause is usually at one of them. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const head = text.slice(0, limit / 2).replace(/[\uD800-\uDBFF]$/, '');
  const tail = text.slice(-limit / 2).replace(/^[\uDC00-\uDFFF]/, '');
  return `${head}\n… ${text.length - head.length - tail.length} characters left out …\n${tail}`;
}
