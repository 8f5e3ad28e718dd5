<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    /** Is given the attributes that tie a control to the label and the hint. */
    children: Snippet<[{ id: string; class: string; 'aria-describedby': string; 'aria-invalid': boolean }]>;
  }

  let { label, hint, error, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label class="small muted" for={id}>{label}</label>
  {@render children({ id, class: 'control', 'aria-describedby': `${id}-note`, 'aria-invalid': Boolean(error) })}
  <p id="{id}-note" class={['small', error ? 'error' : 'muted']}>{error || hint}</p>
</div>

<style>
  label {
    display: block;
    margin-bottom: var(--space-1);
    font-weight: 550;
  }
  p:not(:empty) {
    margin-top: var(--space-1);
  }
  .error {
    color: var(--danger);
  }
</style>
