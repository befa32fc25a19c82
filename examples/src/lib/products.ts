export interface Product {
  id: string;
  name: string;
  pence: number;
}

export const products: Product[] = [
  { id: 'assam', name: 'Assam', pence: 650 },
  { id: 'sencha', name: 'Sencha', pence: 890 },
  { id: 'rooibos', name: 'Rooibos', pence: 540 },
];

const pounds = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP' });

export function formatPrice(pence: number): string {
  return pounds.format(pence / 100);
}
