/** A line that no door reads. */
export const UNREAD_LINE = `${'>'.repeat(300)} The truck and the lorry.\n`;
