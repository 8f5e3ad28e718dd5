<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t } from '#lib/text/public.ts';
  import type { BracketPlayer } from '#rules/views/shootouts/bracket.ts';

  interface Props {
    player: BracketPlayer;
    has_seat?: boolean;
    is_own?: boolean;
    is_last_round?: boolean;
    /** The note says that the player's bust is waiting to be sent. */
    note?: string;
    /** With an action, the line is a button. A label takes the place of its text for screen readers. */
    action?: { label?: string; run: () => unknown };
  }

  let { player, has_seat, is_own, is_last_round, note, action }: Props = $props();

  const is_champion = $derived(is_last_round && player.outcome === 'through');
</script>

<svelte:element
  this={action ? 'button' : 'p'}
  class={['entrant', player.outcome, { is_own, is_champion, note }]}
  {...action && { type: 'button', 'aria-label': action.label, onclick: action.run }}
>
  {#if has_seat}<span class="seat figures">{player.seat}</span>{/if}
  <span class="name clip-lines">{player.name}</span>
  {#if note}<span class="small toned" data-tone="warning">{note}</span>{/if}
  {#if is_champion}<Trophy size="1em" strokeWidth={2.5} aria-hidden="true" />
  {:else if player.outcome === 'through'}<Check size="0.9em" strokeWidth={3.5} aria-hidden="true" />{/if}
  {#if player.outcome !== 'in'}<span class="unseen">{t('shootout.outcome', { outcome: player.outcome })}</span>{/if}
</svelte:element>

<style>
  .entrant {
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    min-width: 0;
    min-height: var(--row);
    padding: 0 0.5em;
    font-weight: 600;
  }
  .seat {
    flex: none;
    width: 1.7em;
    color: var(--muted);
    font-weight: 500;
    line-height: 1.15;
  }
  .name {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }
  .entrant > :global(svg) {
    flex: none;
    margin-left: 0.2em;
  }
  .through {
    color: var(--accent);
    font-weight: 750;
  }
  .out {
    color: var(--muted);
    font-weight: 400;
  }
  .note {
    flex-direction: column;
    align-items: flex-start;
    justify-content: center;
  }
  .note .name {
    --lines: 1;
    flex: none;
  }
  .note .seat {
    display: none;
  }
  .note .name,
  .out .name {
    text-decoration: line-through;
  }
  .is_own {
    background: var(--wash);
    box-shadow: inset 0.25em 0 var(--tone);
  }
  .is_champion {
    background: var(--accent);
    color: var(--on-colour);
  }
  .is_champion .seat {
    color: inherit;
  }
</style>
