<script lang="ts" generics="Value">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    options: readonly (readonly [value: Value, text: string])[];
    value: Value;
  }

  let { label, hint, options, value = $bindable() }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <div class="select">
      <select {...control} bind:value>
        {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
      </select>
      <ChevronDown size={18} aria-hidden="true" />
    </div>
  {/snippet}
</Field>

<style>
  .select {
    position: relative;
  }
  .select select {
    padding-right: var(--space-6);
    text-overflow: ellipsis;
    appearance: none;
  }
  .select :global(svg) {
    position: absolute;
    top: 15px;
    right: var(--space-3);
    pointer-events: none;
  }
</style>
