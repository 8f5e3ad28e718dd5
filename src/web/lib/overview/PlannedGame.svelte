<!-- A game on another day leads with its date and its sign-ups. Its clock and its door can wait. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import MoveStartSheet from '#lib/calendar/MoveStartSheet.svelte';
  import DateTile from '#lib/club-page/DateTile.svelte';
  import SignUpsAhead from '#lib/sign-ups/SignUpsAhead.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { clockButtonOf } from './clock-button.ts';

  /** The children are the game's tasks, which come under its date. */
  let { onbuy, children }: { onbuy: () => void; children: Snippet } = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const { view, format } = $derived(tournament);
  const { date_ms, series_id, config } = $derived(view);
  const is_scheduled = $derived(view.timing === 'scheduled');
  const status = $derived(is_scheduled ? t('calendar.scheduled') : t('calendar.not_played'));
  const start = $derived(clockButtonOf(tournament, sheets));
  const may_start = $derived(tournament.may_run && !start.disabled);
  const may_buy_in = $derived(tournament.may_buy_in && !view.final);
</script>

<section class="card stack" data-tone={is_scheduled ? 'accent' : 'quiet'} aria-label={status}>
  <div class="when row">
    <DateTile at_ms={date_ms} venue={session.venue} />
    <div class="grow">
      <h2 class="eyebrow">{status}</h2>
      <p class="time figures">{format.time(date_ms)}</p>
      <p class="small muted">
        {view.event_part === 'final'
          ? t('event.own_stacks')
          : view.final
            ? format.money(config.buy_in.price)
            : t('money.price_for_chips', {
                price: format.money(config.buy_in.price),
                chips: format.number(config.buy_in.chips),
              })}
      </p>
    </div>
  </div>
  {#if !is_scheduled}<p class="small muted">{t('calendar.nobody_entered')}</p>{/if}
  {#if tournament.may_act || series_id}
    <div class="columns" style:--column="7rem" data-tone="accent">
      {#if tournament.may_act}
        <Button kind={is_scheduled ? 'plain' : 'solid'} onclick={() => sheets.open(MoveStartSheet, {})}>
          {t('calendar.move')}
        </Button>
      {/if}
      {#if series_id}
        <Button href={resolve('/(staff)/(venue)/series/[id]', { id: series_id })}>{t('calendar.the_series')}</Button>
      {/if}
    </div>
  {/if}
</section>

{@render children()}

{#if is_scheduled}
  <SignUpsAhead />
  {#if may_buy_in || may_start}
    <div class="card lines">
      {#if may_buy_in}<MenuLine icon={UserPlus} title={t('calendar.buy_in_in_advance')} onclick={onbuy} />{/if}
      {#if may_start}<MenuLine icon={Play} title={t('calendar.start_early')} onclick={start.run} />{/if}
    </div>
  {/if}
{/if}

<style>
  .when {
    gap: var(--space-4);
  }
  .time {
    font-size: min(2rem, 10vw);
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.15;
  }
</style>
