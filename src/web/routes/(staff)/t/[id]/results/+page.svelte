<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Download from '@lucide/svelte/icons/download';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { movableBusts } from '#lib/entries/busts/bust-timing.ts';
  import WaitingDraws from '#lib/mystery/WaitingDraws.svelte';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { describePrize } from '#lib/public/prize-text.ts';
  import ShareButton from '#lib/sharing/ShareButton.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import StaffLeagueNight from '#lib/leagues/StaffLeagueNight.svelte';
  import FlightPlacesNote from '#lib/multi-day/day/FlightPlacesNote.svelte';
  import { pageOfSeason } from '#lib/leagues/season.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import ResultsExportSheet from '#lib/rankings/ResultsExportSheet.svelte';
  import VirtualList from '#lib/ui/VirtualList.svelte';
  import FactsLine from '#lib/ui/FactsLine.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  const { money } = $derived(tournament.format);

  let is_reordering = $state(false);
  const placed = $derived(
    tournament.view.players.filter(({ place }) => place !== null).sort((a, b) => (a.place ?? 0) - (b.place ?? 0)),
  );
  const busts = $derived(movableBusts(placed));

  /** Moving one bust up a place is moving the one above it down. */
  function moveDown(index: number): Promise<unknown> {
    return tournament.sendWithUndo('reorder', { action_id: busts[index] ?? '', before_action_id: busts[index + 1] });
  }

  function describeResult({
    knockouts,
    side_pots_won,
    bounty_won,
    points,
    status,
    extra_prize,
    flight_name,
  }: PlayerRow): (string | false)[] {
    // Points come first, since a phone cuts the line short.
    return [
      points !== 0 && t('entries.point_count', { count: points }),
      extra_prize ?? false,
      flight_name !== undefined && t('rankings.out_in_flight', { flight: flight_name }),
      status === 'deal' && t('deals.title'),
      knockouts > 0 && t('bounties.knockout_count', { count: knockouts }),
      bounty_won > 0 && t('bounties.amount_won', { amount: money(bounty_won) }),
      side_pots_won > 0 && t('side_pots.amount_won', { amount: money(side_pots_won) }),
    ];
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('tournament.results')} back={pageOf(tournament.view, '')}>
    {#if tournament.may_act && busts.length > 1}
      <Button kind={is_reordering ? 'solid' : 'plain'} onclick={() => (is_reordering = !is_reordering)}>
        {is_reordering ? t('ui.done') : t('tournament.results.reorder')}
      </Button>
    {/if}
    <Button
      icon={Download}
      label={t('tournament.results.export')}
      onclick={() => sheets.open(ResultsExportSheet, { view: tournament.view })}
    />
  </PageTitle>
  {#if tournament.view.unscored_ids.length > 0}
    <Notice
      tone="warning"
      icon={TriangleAlert}
      title={t('tournament.results.unscored', { count: tournament.view.unscored_ids.length })}
      detail={t('tournament.results.unscored_hint')}
    />
  {/if}
  {#if tournament.view.mystery?.awaited_ids.length}<WaitingDraws />{/if}
  {#if tournament.view.event?.part === 'flight'}
    {const { status, players_left } = $derived(tournament.view)}
    <FlightPlacesNote event={tournament.view.event} bagged={status === 'bagged' ? players_left : 0} />
  {/if}
  <StaffLeagueNight />
  {#if tournament.view.status === 'completed'}
    <ShareButton id={tournament.view.id} />
  {/if}
  {#if tournament.view.config.season_id}<Button
      kind="soft"
      icon={Trophy}
      href={pageOfSeason(tournament.view.config.season_id)}
    >
      {t('tournament.results.league_standings')}
    </Button>{/if}
  {#if placed.length === 0}
    <EmptyState
      icon={Trophy}
      title={t('tournament.results.no_places')}
      detail={t('tournament.results.no_places_hint')}
    />
  {:else}
    <div class="card places">
      <VirtualList label={t('tournament.results')} items={placed} key={({ player_id }: PlayerRow) => player_id}>
        {#snippet children(row: PlayerRow)}
          {const index = $derived(busts.indexOf(row.bust_action_id ?? ''))}
          <div class={['line row', { first: row.place === 1 }]}>
            <span class={['place figures', row.prize + row.ticket > 0 ? 'toned' : 'muted']}>
              {t('ordinal', { place: row.place ?? 0 })}
            </span>
            <PlayerLink to={row.player_id} class="who grow">
              <strong class="clip">{row.name}</strong>
              <FactsLine facts={describeResult(row)} />
            </PlayerLink>
            {#if is_reordering && index >= 0}
              <Button
                icon={ArrowUp}
                label={t('tournament.results.move_up', { name: row.name })}
                disabled={index === 0}
                onclick={() => moveDown(index - 1)}
              />
              <Button
                icon={ArrowDown}
                label={t('tournament.results.move_down', { name: row.name })}
                disabled={index === busts.length - 1}
                onclick={() => moveDown(index)}
              />
            {:else if row.prize + row.ticket > 0}
              <strong class="figures">{describePrize(row, tournament.format)}</strong>
            {/if}
          </div>
        {/snippet}
      </VirtualList>
    </div>
  {/if}
</div>

<style>
  .places {
    --row-height: 3.75rem;
    padding: 0;
    overflow: clip;
  }
  .line {
    align-content: center;
    height: 100%;
    padding-inline: var(--space-4);
    box-shadow: 0 1px var(--line);
  }
  .first {
    background: var(--wash);
  }
  /* On the narrowest phones, larger letters would cut the winner's name short. */
  @media (min-width: 22em) {
    .first {
      font-size: var(--text-large);
    }
  }
  .place {
    min-width: 44px;
    font-weight: 650;
  }
  .line > :global(.who) {
    line-height: 1.25;
  }
  .line :global(.who strong) {
    font-weight: 600;
  }
  /* With large text the name has a line to itself, and the place and the prize share the next. */
  @media (max-width: 19em) {
    .places {
      --row-height: 5rem;
    }
    .line {
      justify-content: space-between;
      row-gap: 0;
    }
    .line > :global(.who) {
      flex-basis: 100%;
      order: -1;
    }
    .line :global(.who strong) {
      white-space: nowrap;
    }
  }
</style>
