<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, text: string])[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div class={['segments', { crowded: options.length > 4 }]} role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button type="button" aria-pressed={option === value} onclick={() => (value = option)}>{text}</button>
  {/each}
</div>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--chrome);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  button {
    flex: 1 1 auto;
    min-width: var(--target);
    min-height: var(--target);
    margin: 0;
    padding-inline: var(--space-1);
    border: 4px solid transparent;
    border-radius: var(--radius);
    background-clip: padding-box;
    color: var(--muted);
    font-size: 0.9375rem;
    font-weight: 600;
    text-align: center;
  }
  /* Five short words must fit in one row on the narrowest phone. */
  @media (max-width: 22em) {
    .crowded button {
      padding-inline: 0;
      font-size: var(--text-small);
    }
  }
  [aria-pressed='true'] {
    outline-offset: -2px;
    background: var(--wash);
    background-clip: padding-box;
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--accent);
  }
</style>
