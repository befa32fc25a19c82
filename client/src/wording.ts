/** "1 term", "1,200 terms". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

const MOST_LISTED = 5;

/** "a, b and c". A long list ends in "and 12 more". */
export function listed(names: string[]): string {
  const more = names.length > MOST_LISTED ? [`${names.length - MOST_LISTED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, MOST_LISTED), ...more]);
}

/** Keeps `$(name)` in users' text from being drawn as an icon in a status item or a quick pick. */
export function literal(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Keeps `[text](command:…)` in users' text from becoming a link in a notification. */
export function unlinked(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}
