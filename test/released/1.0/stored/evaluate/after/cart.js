export const total = (a, b) => a + b;
// Sends the invoice.
export const load = () => legacyFetch(3);
