<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';

  interface Props {
    /** The mark is shown before the title, and is a seat number or the like. */
    mark?: string | number;
    /** The choice has a tick box, because several can be chosen together. */
    ticks?: boolean;
    /** A bare choice has no box of its own, because it belongs to the choice above it. */
    bare?: boolean;
    title: string;
    detail?: string;
    /** The figure is shown at the end of the line, and is a price or the like. */
    figure?: string;
    chosen?: boolean;
    disabled?: boolean;
    onclick: () => unknown;
    /** These are shown under the title and its detail. */
    children?: Snippet;
  }

  let { mark, ticks, bare, title, detail, figure, chosen, disabled, onclick, children }: Props = $props();
</script>

<button type="button" class={['choice row', { bare }]} aria-pressed={chosen} {disabled} {onclick}>
  {#if mark !== undefined}<span class="mark figures">{mark}</span>{/if}
  {#if ticks}<span class="mark tick">
      {#if chosen}<Check size={16} strokeWidth={3} aria-hidden="true" />{/if}
    </span>{/if}
  <span class="grow">
    <span class="title">{title}</span>
    {#if detail}<span class="detail small muted">{detail}</span>{/if}
    {@render children?.()}
  </span>
  {#if figure}<span class="title figures">{figure}</span>{/if}
</button>

<style>
  .choice {
    width: 100%;
    height: 100%;
    min-height: 56px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--chrome);
  }
  [aria-pressed='true'] {
    border-color: var(--tone);
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--tone);
  }
  .bare {
    height: auto;
    min-height: var(--target);
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  :disabled {
    opacity: 0.45;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75rem;
    height: 1.75rem;
    border-radius: 50%;
    background: var(--raised);
    font-size: var(--text-small);
    font-weight: 700;
  }
  .tick {
    width: 22px;
    height: 22px;
    border-radius: 6px;
  }
  [aria-pressed='false'] .tick {
    border: 1px solid var(--edge);
  }
  [aria-pressed='true'] .mark {
    background: var(--tone);
    color: var(--on-colour);
  }
  .title,
  .detail {
    display: block;
    overflow-wrap: break-word;
  }
  .title {
    font-weight: 600;
    line-height: 1.2;
  }
  /* Two choices side by side must each have room for a long surname. */
  @media (max-width: 22em) {
    .choice:not(.bare) {
      gap: 6px;
      padding-inline: var(--space-2) var(--space-1);
      font-size: 0.9375rem;
    }
    .mark:not(.tick) {
      width: 1.5rem;
      height: 1.5rem;
    }
  }
</style>
