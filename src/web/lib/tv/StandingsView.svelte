<script lang="ts">
  import { resolve } from '$app/paths';
  import RankMovement from '#lib/leagues/RankMovement.svelte';
  import type { PublicStandings } from '#lib/leagues/public-standings.svelte.ts';
  import { scoreFormatter } from '#lib/leagues/score-formatter.ts';
  import { cutIn, rowsAsShown, describeScoring } from '#lib/leagues/season.ts';
  import { boxAddress } from '#lib/box-address.ts';
  import { describeStatement, type Stakes } from '#lib/stakes/live-stakes.svelte.ts';
  import { t } from '#lib/text/public.ts';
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
    /** While a night of the season is running, its table takes the place of the last finished night's. */
    stakes: Stakes | undefined;
    key: string;
    is_offline: boolean;
    notice: TvNotice | null;
  }

  let { standings, stakes, key, is_offline, notice }: Props = $props();

  const link = $derived(boxAddress().then((box) => box + resolve('/standings/[key]', { key })));
  const { venue, league_name, name, nights, rules } = $derived(standings);
  const timer = useViewTimer();
  const rows: Row[] = $derived(stakes?.rows ?? rowsAsShown(standings));
  const statement = $derived(stakes && inTurn(stakes.statements, timer.seconds * 1000));
  const cut = $derived(cutIn(rows, rules.finalists));
  const footnote = $derived(
    standings.goes_by_points && !stakes
      ? t('standings.goes_by_points', { night: rules.drop_worst + 1 })
      : [
          stakes ? t('stakes.counted_as_next_out') : describeScoring(rules),
          cut && t('standings.cut', { finalists: rules.finalists ?? 0 }),
        ]
          .filter(Boolean)
          .join(' · '),
  );
  const formatScore = $derived(scoreFormatter(rows, venue.locale));
</script>

<TvFrame
  {venue}
  title="{league_name} · {name}"
  corner={is_offline
    ? t('tv.offline_reconnecting')
    : stakes
      ? t('stakes.during_night', { night: nights.length + 1 })
      : t('standings.after_nights', { nights: nights.length })}
  tone={is_offline ? 'offline' : 'accent'}
  is_held={is_offline}
>
  <PagedList
    title={stakes ? t('stakes.as_it_stands') : t('standings.title')}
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
    <TvFooter {notice} text={footnote} code={{ link, label: t('standings.scan_for_the_standings') }}>
      {#if stakes && statement}<LeagueStrip text={describeStatement(statement, stakes)} />{/if}
    </TvFooter>
  {/snippet}
</TvFrame>

<style>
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
