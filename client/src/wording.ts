/** "1 term", "1,200 terms". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Keeps `$(name)` in users' text from being drawn as an icon in a status item or a quick pick. */
export function literal(text: string): string {
  return text.replaceAll('$(', '\\$(');
}
