<!-- A Svelte component with no state of its own: the page decides what adding means. -->
<script lang="ts">
  import { formatPrice, type Product } from './products';

  let { product, onadd }: { product: Product; onadd: () => void } = $props();
</script>

<article>
  <h2>{product.name}</h2>
  <p>{formatPrice(product.pence)}</p>
  <button onclick={onadd} aria-label="Add {product.name}">Add</button>
</article>

<style>
  article {
    padding: 1rem;
    border: 1px solid var(--accent);
    border-radius: 0.5rem;
  }
</style>
