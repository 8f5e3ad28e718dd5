<script lang="ts">
  import { resolve } from '$app/paths';
  import RankMovement from '#lib/leagues/RankMovement.svelte';
  import type { PublicStandings } from '#lib/leagues/public-standings.svelte.ts';
  import { scoreFormatter } from '#lib/leagues/score-formatter.ts';
  import { cutIn, rowsAsShown, describeScoring } from '#lib/leagues/season.ts';
  import { boxAddress } from '#lib/box-address.ts';
  import { describeStakes, type Stakes } from '#lib/stakes/live-stakes.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import type { TvNotice } from '#lib/tv/room-notices.ts';
  import LeagueStrip from './LeagueStrip.svelte';
  import { inTurn } from './strip-turns.ts';
  import TvFooter from './TvFooter.svelte';
  import TvFrame from './TvFrame.svelte';
  import PagedList from '#lib/tv/lists/PagedList.svelte';
  import { useViewTimer } from './view-timer.svelte.ts';

  type Row = Omit<Stakes['rows'][number], 'is_still_in'> & { is_still_in?: boolean };

  interface Props {
    standings: PublicStandings;
    /** The table of the night that is on takes the place of the standings, until they have that night too. */
    stakes: Stakes | undefined;
    key: string;
    is_offline: boolean;
    notices: TvNotice[];
  }

  let { standings, stakes: tonight, key, is_offline, notices }: Props = $props();

  const link = $derived(boxAddress().then((box) => box + resolve('/standings/[key]', { key })));
  const { venue, league_name, name, nights, rules, champions } = $derived(standings);
  const stakes = $derived(tonight?.phase === 'over' && tonight.night <= nights.length ? undefined : tonight);
  const is_live = $derived(stakes && stakes.phase !== 'over');
  const timer = useViewTimer();
  const rows: Row[] = $derived(stakes?.rows ?? rowsAsShown(standings));
  const statement = $derived(stakes && inTurn(describeStakes(stakes), timer.seconds * 1000));
  const cut = $derived(cutIn(rows, rules.finalists));
  const footnote = $derived(
    standings.goes_by_points && !stakes
      ? t('standings.goes_by_points', { night: rules.drop_worst + 1 })
      : [
          is_live ? t('stakes.counted_as_next_out') : describeScoring(rules),
          cut && champions.length === 0 && t('standings.cut', { finalists: rules.finalists ?? 0 }),
        ]
          .filter(Boolean)
          .join(' · '),
  );
  const headline = $derived(statement ?? (champions.length > 0 && t('standings.champions', { names: champions })));
  const formatScore = $derived(scoreFormatter(rows, venue.locale));
</script>

<TvFrame
  {venue}
  title="{league_name} · {name}"
  corner={is_offline
    ? t('tv.offline_reconnecting')
    : is_live
      ? t('stakes.during_night', { night: nights.length + 1 })
      : t('standings.after_nights', { nights: stakes?.night ?? nights.length })}
  tone={is_offline ? 'offline' : 'accent'}
  is_held={is_offline}
>
  <PagedList
    title={is_live ? t('stakes.as_it_stands') : t('standings.title')}
    items={rows}
    empty={t('standings.no_nights_yet')}
    textOf={(row: Row) => row.name + formatScore(row.score)}
    other_width={stakes ? 6.9 : 5.8}
  >
    {#snippet children(row: Row)}
      <span class={['rank', cut && row.rank !== null && row.rank <= (rules.finalists ?? 0) ? 'qualifies' : 'muted']}>
        {row.rank ?? '–'}
      </span>
      <RankMovement movement={row.movement} />
      <span class="grow clip-lines">{row.name}</span>
      {#if row.is_still_in}<span class="dot" role="img" aria-label={t('stakes.still_in')}></span>{/if}
      <strong class="toned">{formatScore(row.score)}</strong>
    {/snippet}
  </PagedList>
  {#snippet footer()}
    <TvFooter {notices} code={{ link, label: t('standings.scan_for_the_standings') }}>
      {#if headline}<LeagueStrip text={headline} />{/if}
      <p class="footnote muted">
        {#if is_live}<span class="toned">●</span>{/if}
        {footnote}
      </p>
    </TvFooter>
  {/snippet}
</TvFrame>

<style>
  .footnote {
    grid-column: 1 / -1;
    font-size: calc(2.6 * var(--unit));
    font-weight: 550;
    text-align: center;
  }
  .rank {
    flex: none;
    min-width: 1.3em;
    text-align: right;
  }
  .dot {
    flex: none;
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    background: var(--tone);
  }
  .qualifies {
    border-radius: 0.3em;
    background: var(--tone);
    color: var(--on-colour);
    font-weight: 700;
    text-align: center;
  }
</style>
