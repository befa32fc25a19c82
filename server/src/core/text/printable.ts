/** Text that cannot move the cursor, set colours or reorder what a terminal shows. Tabs and line ends stay. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\uFFFD');
}

export function oneLine(text: string): string {
  return printable(text.replace(/[\r\n]+[ \t]*/g, ' '));
}
