<script lang="ts">
  import { enhance } from '$app/forms';

  let { form } = $props();
</script>

<h1>Checkout</h1>

<form method="POST" use:enhance>
  <label>
    Email for your invoice
    <input name="email" type="email" required aria-invalid={Boolean(form?.error)} aria-describedby="outcome" />
  </label>
  <button>Continue</button>
  <p id="outcome" role="status">{form?.error ?? form?.message}</p>
</form>
