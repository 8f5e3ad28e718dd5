<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import BellOff from '@lucide/svelte/icons/bell-off';
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import { untrack } from 'svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import CardListSheet from './CardListSheet.svelte';
  import CardPanel from './CardPanel.svelte';
  import type { Card } from './cards/card.ts';
  import { frontCard } from './cards/front-card.ts';
  import { useWaitingCards } from './waiting-cards.svelte.ts';

  /** A card that goes unasked keeps its place for this long, to take the tap that was on its way to it. */
  const LINGER_MS = 1000;

  const waiting = useWaitingCards();
  const sheets = useSheets();
  const { report_alerts } = useDevice();

  let shown: Card | undefined = $state.raw();
  let answered_id: string | undefined;
  const next = $derived(frontCard(waiting.cards, shown?.id));
  const is_replaced = $derived(shown !== undefined && next?.id !== shown.id);

  $effect.pre(() => {
    if (!is_replaced || untrack(() => shown)?.id === answered_id) shown = next;
  });
  $effect(() => {
    if (!is_replaced) return;
    const timer = setTimeout(() => (shown = next), LINGER_MS);
    return () => clearTimeout(timer);
  });

  $effect.pre(() => {
    waiting.shown_job = shown?.job;
    return () => (waiting.shown_job = undefined);
  });

  /** A call for the floor can't wait until the card in front of it is answered. */
  const [call, ...other_calls] = $derived(
    waiting.cards.filter(({ id, priority }) => priority === 'urgent' && id !== shown?.id),
  );

  let tray: HTMLElement | undefined = $state();

  /** The card's button is about to go, and a keyboard should carry on from the next card. */
  function noteAnswer(id: string): void {
    answered_id = id;
    tray?.focus({ preventScroll: true });
  }

  let height = $state(0);
  let tallest = $state(0);
  $effect(() => void (tallest = Math.max(tallest, height)));
</script>

<!-- The page ends above the tallest card so far. Giving that room back would move a page that is scrolled to its end. -->
<div style:height="{tallest}px"></div>

{#if shown}
  {const { id } = $derived(shown)}
  <section tabindex="-1" bind:this={tray} aria-label={t('report_cards.title')} bind:clientHeight={height}>
    {#key id}
      <CardPanel card={shown} is_gone={is_replaced} onanswer={() => noteAnswer(id)}>
        <button
          type="button"
          class="all figures"
          aria-label={t('report_cards.see_all', { count: waiting.count })}
          onclick={() => sheets.open(CardListSheet, {})}
        >
          {#if report_alerts.value === 'on'}<Bell size={16} aria-hidden="true" />{:else}<BellOff
              size={16}
              aria-hidden="true"
            />{/if}
          {waiting.count}
        </button>
      </CardPanel>
    {/key}
    <!-- The tray grows upwards, so this strip moves none of the card's buttons. -->
    {#if call}
      <button
        type="button"
        class="call small"
        data-tone="warning"
        onclick={() => sheets.open(CardListSheet, {})}
        {@attach settle}
      >
        <BellRing size={18} aria-hidden="true" />
        {t('report_cards.more_calls', { call: call.title, count: other_calls.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    position: fixed;
    z-index: 3;
    inset: auto calc(var(--space-2) + env(safe-area-inset-right)) calc(var(--bars-height) + 6px)
      calc(var(--sidebar-width) + var(--space-2) + env(safe-area-inset-left));
    display: flex;
    flex-direction: column-reverse;
    max-width: 960px;
    /* The header may have the tabs of other tournaments above it. */
    max-height: calc(100% - var(--bars-height) - var(--header-height) - var(--target) - var(--space-3));
    margin-inline: auto;
    overflow-y: auto;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow);
  }
  /* A selected player's bar is in the same place, and the TD is then looking for a seat. */
  :global(.has-selected-player) section {
    display: none;
  }
  .call {
    display: grid;
    flex: none;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    margin-bottom: 2px;
    padding-inline: var(--space-3);
    border-radius: var(--radius-large);
    background: var(--tone);
    color: var(--on-colour);
    font-weight: 650;
    text-align: start;
  }
  .all {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: var(--target);
    height: var(--target);
    padding-inline: var(--space-1);
    border-radius: var(--radius);
    background: var(--tint);
    font-weight: 700;
  }
  @media print {
    section {
      display: none;
    }
  }
</style>
