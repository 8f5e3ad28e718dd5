<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Radio from '@lucide/svelte/icons/radio';
  import { resolve } from '$app/paths';
  import { Format } from '#lib/format.ts';
  import { dayTitle } from '#lib/public/event-text.ts';
  import SignUpPanel from '#lib/signing-up/SignUpPanel.svelte';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { Game } from '#rules/views/club-page/game.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import DateTile from './DateTile.svelte';
  import { describeExtras, describePrice } from './game-text.ts';
  import MovedNote from './MovedNote.svelte';

  let { game, venue, onchange }: { game: Game; venue: PublicVenue; onchange: () => void } = $props();

  const { public_key: key, terms, starts_at_ms } = $derived(game);
  const format = $derived(new Format(venue, game.currency));
  const is_running = $derived(game.status === 'running' || game.status === 'bagged');
  const when = $derived(
    is_running
      ? t('game.players_left', { left: game.players_left, field: game.field_size })
      : starts_at_ms !== null && format.time(starts_at_ms),
  );
  const stack = $derived(
    terms.is_final ? t('game.own_stacks') : t('game.chips', { chips: format.number(terms.starting_chips) }),
  );
  const details = $derived([
    ...(game.event_part === 'final' ? [] : [stack]),
    t('game.levels_of', { length: format.length(terms.round_seconds) }),
    ...describeExtras(game, format),
  ]);
</script>

<article class={['card stack', { tonight: game.timing === 'now' }]} aria-label={dayTitle(game)}>
  <a class="row" href={resolve('/game/[key]', { key })}>
    {#if starts_at_ms !== null}<DateTile at_ms={starts_at_ms} {venue} />{/if}
    <div class="grow">
      <h3 class="wrap">{dayTitle(game)}</h3>
      <p class="when figures">
        {[when, game.event_part !== 'final' && describePrice(terms.price, format)].filter(Boolean).join(' · ')}
      </p>
      <p class="small muted">{details.join(' · ')}</p>
    </div>
    <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
  </a>
  <MovedNote {game} {venue} />
  {#if game.sign_ups}<SignUpPanel {game} {onchange} />{/if}
  {#if game.timing === 'now' && game.field_size > 0}
    <Button kind={is_running ? 'solid' : 'soft'} icon={Radio} href={resolve('/p/[key]', { key })}>
      {t('game.follow_live')}
    </Button>
  {:else if game.event_part === 'final' && game.players_left > 0}
    <Button kind="soft" href={resolve('/p/[key]', { key })}>{t('game.who_is_through')}</Button>
  {/if}
</article>

<style>
  .tonight {
    border-color: var(--rim);
  }
  a {
    gap: var(--space-3);
  }
  h3 {
    font-size: var(--text-large);
    line-height: 1.2;
  }
  .when {
    margin-block: 2px;
    font-weight: 550;
  }
</style>
