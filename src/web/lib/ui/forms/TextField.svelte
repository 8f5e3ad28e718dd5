<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    error?: string;
    value: string | undefined;
  }

  let { label, hint, error, value = $bindable(), ...attributes }: Props = $props();
</script>

<Field {label} {hint} {error}>
  {#snippet children(control)}
    <input {...control} required autocomplete="off" maxlength={MAX_NAME_LENGTH} {...attributes} bind:value />
  {/snippet}
</Field>
