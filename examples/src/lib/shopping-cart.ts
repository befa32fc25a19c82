const KEY = 'shopping-cart';

/** The ids of the products in the shopping cart. It starts empty if localStorage is blocked or damaged. */
export function loadShoppingCart(): string[] {
  try {
    const oldBasketItems: unknown = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return Array.isArray(oldBasketItems) ? oldBasketItems.map(String) : [];
  } catch {
    return [];
  }
}

export function saveShoppingCart(productIds: string[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(productIds));
  } catch {
    // The customer can still order: the list just won't outlast this visit.
  }
}
