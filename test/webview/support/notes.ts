export const HOSTILE_LINE = 'zebra <img src=x onerror="document.title=1"> <script>alert(1)</script> $(bug)';

/** What the Search view's tests search, in a plain page and in the editor. */
export const NOTES = {
  'kg/accessibility.md': '# Accessibility\n\nPages for everyone.\n\nsynonyms:: a11y, screen reader\n',
  'kg/invoice.md': '# Invoice\n\nA request for payment.\n',
  'notes/audit.md': '# Audit\n\nNothing yet.\n\nThe walrus checked accessibility.\n',
  'notes/billing.md': '# Billing\n\nThe walrus sent an invoice.\n',
  'notes/hostile.txt': `${HOSTILE_LINE}\n`,
};
