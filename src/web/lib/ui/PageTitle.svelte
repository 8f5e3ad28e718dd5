<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/public.ts';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    back?: string;
    /** A tab's title is kept for screen readers only, since its name already shows in the tab bar. */
    unseen?: boolean;
    children?: Snippet;
  }

  let { title, back, unseen, children }: Props = $props();
</script>

<svelte:head><title>{t('ui.page_title', { title })}</title></svelte:head>

{#if unseen}
  <h1 class="unseen">{title}</h1>
{:else}
  <div class={['row', { back }]}>
    {#if back}<Button kind="bare" icon={ChevronLeft} label={t('ui.back')} href={back} />{/if}
    <h1 class="grow wrap">{title}</h1>
    {@render children?.()}
  </div>
{/if}

<style>
  .row {
    min-height: var(--target);
  }
  h1 {
    /* With large text, a long word such as "Championship" must still fit a phone. */
    font-size: min(var(--text-title), 10vw);
    line-height: 1.15;
  }
  .back h1 {
    margin-left: calc(-1 * var(--space-2));
  }
  .back > :global(:first-child) {
    margin-left: calc(-1 * var(--space-3));
  }
</style>
