/** A small glossary that the editor tests share. */
export const GLOSSARY = {
  'kg/accessibility.md':
    '# Accessibility\n\nWhether everyone can use a page.\n\naliases:: a11y\n\nrelated:: Screen Reader\n',
  'kg/screen-reader.md': '# Screen Reader\n\nSoftware that speaks a page.\n\nsynonyms:: screen magnifier\n',
  'kg/invoice.md': '# Invoice\n\nWhat a customer owes.\n\nsynonyms:: bill\n\navoid:: chit\n',
};
