export const total = (a, b) => a + b;
// TODO: drop the old client, and send the invoice
export const load = () => legacyFetch(1) ?? legacyFetch(2);
