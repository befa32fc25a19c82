export interface Invoice {
  number: string;
  pence: number;
}

export interface CreditNote {
  invoiceNumber: string;
  pence: number;
}

/** A credit note never gives back more than its invoice charged. */
export function issueCreditNote(invoice: Invoice, pence: number): CreditNote {
  if (pence <= 0 || pence > invoice.pence) {
    throw new RangeError(`Cannot credit ${pence} pence against ${invoice.number}.`);
  }
  return { invoiceNumber: invoice.number, pence };
}
