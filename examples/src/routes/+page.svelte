<script lang="ts">
  import ProductCard from '$lib/ProductCard.svelte';
  import { products } from '$lib/products';
  import { loadShoppingCart, saveShoppingCart } from '$lib/shopping-cart';
  import { onMount } from 'svelte';

  let shoppingCart: string[] = $state([]);

  onMount(() => {
    shoppingCart = loadShoppingCart();
  });

  function add(productId: string): void {
    shoppingCart.push(productId);
    saveShoppingCart(shoppingCart);
  }
</script>

<h1>Tea Shop</h1>

<!-- A live region, so that a screen reader announces the new count. -->
<p aria-live="polite">{shoppingCart.length} in your cart</p>

<div class="shelf">
  {#each products as product (product.id)}
    <ProductCard {product} onadd={() => add(product.id)} />
  {/each}
</div>

<p><a href="/checkout">Go to checkout</a></p>

<style>
  /* CSS grid fits as many columns as there is room for, with no breakpoint. */
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 1rem;
  }
</style>
