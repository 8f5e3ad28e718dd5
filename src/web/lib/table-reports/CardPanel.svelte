<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { describeAge } from '#lib/chips/count-age.ts';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import type { Card, CardAction } from './cards/card.ts';
  import { useWaitingCards } from './waiting-cards.svelte.ts';

  interface Props {
    card: Card;
    /** The card has been dealt with, and only keeps its place so that nothing else comes under a finger. */
    is_gone: boolean;
    /** This changes whenever the card may have been moved. */
    position?: number;
    onanswer?: () => void;
    /** The children are shown in the card's top corner, or after its buttons where it is all on one row. */
    children?: Snippet;
  }

  let { card, is_gone, position = 0, onanswer, children }: Props = $props();

  const tournament = useTournament();
  const waiting = useWaitingCards();

  const { icon: Glyph, tone, origin, at_ms, title, lines, player_ids, dismiss, change, accept } = $derived(card);
  const age = $derived(at_ms === null ? null : describeAge(at_ms, tournament.clock.server_time_ms, tournament.format));
  /** A second report can change what a card says, and the TD must have had time to see that before a tap counts. */
  const wording = $derived(JSON.stringify([position, title, lines, accept?.label]));
  const settleAfresh: Attachment<HTMLElement> = (element) => (wording ? settle(element) : undefined);

  function press({ run, is_opening }: CardAction): unknown {
    const card_id = card.id;
    if (!is_opening) onanswer?.();
    const done = run();
    if (is_opening) waiting.opened = { sheet: tournament.sheets.current, card_id };
    return done;
  }
</script>

<article class={{ is_gone, has_corner: children }} data-tone={is_gone ? 'quiet' : tone} aria-label={title}>
  <div class="head" {@attach settleAfresh}>
    <PlayerLink to={is_gone ? null : player_ids} class="grow">
      <span class="words wrap">
        <span class="origin small muted">
          <Glyph size={16} color="var(--tone)" aria-hidden="true" />
          <span>{[origin, age].filter(Boolean).join(' · ')}</span>
        </span>
        <strong>{title}</strong>
        {#each lines as { text, kind }, index (index)}
          <span class={['small', kind]}>{text}</span>
        {/each}
      </span>
    </PlayerLink>
    {#if children}<div class="corner">{@render children()}</div>{/if}
  </div>
  {#if is_gone}
    <p class="buttons gone muted">{t('report_cards.dealt_with')}</p>
  {:else}
    <div class="buttons" {@attach settleAfresh}>
      <Button onclick={() => press(dismiss)}>{dismiss.label}</Button>
      {#if change}<Button onclick={() => press(change)}>{change.label}</Button>{:else}<span></span>{/if}
      {#if accept}<Button kind="solid" onclick={() => press(accept)}>{accept.label}</Button>{/if}
    </div>
  {/if}
</article>

<style>
  article {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-2);
    border: 1px solid var(--tone);
    border-radius: var(--radius-large);
    background: var(--wash);
  }
  .head {
    display: flex;
    flex: 100 1 22rem;
    align-items: flex-start;
    gap: var(--space-1);
    min-width: 0;
    /* A card that goes must keep its height, though its words are then no longer a button. */
    min-height: var(--target);
  }
  .words {
    display: grid;
    gap: 2px;
    padding: 2px var(--space-1) 0 var(--space-2);
    line-height: 1.2;
  }
  .origin {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 6px;
  }
  strong {
    font-weight: 650;
  }
  .is_gone :is(strong, .warning, .money) {
    color: var(--muted);
  }
  .money {
    font-size: inherit;
    font-weight: 750;
  }
  .warning {
    color: var(--warning);
    font-weight: 600;
  }
  /* Each button is in the same place on every card, whichever others the card has. */
  .buttons {
    display: grid;
    flex: 1 1 380px;
    grid-template-columns: minmax(0, 2fr) minmax(0, 2fr) minmax(0, 3fr);
    gap: 6px;
    min-width: 0;
    height: var(--target);
    font-size: min(0.9375rem, 16px);
  }
  .buttons > :global(.button) {
    padding-inline: var(--space-1);
  }
  .gone {
    grid-template-columns: auto;
    place-items: center;
  }
  @media (min-width: 800px) {
    .has_corner {
      flex-wrap: nowrap;
      column-gap: var(--space-2);
    }
    .has_corner .head {
      display: contents;
    }
    .has_corner .buttons {
      flex: none;
      width: 380px;
    }
    .corner {
      order: 1;
    }
  }
</style>
