<script lang="ts">
  import { resolve } from '$app/paths';
  import RankMovement from '#lib/leagues/RankMovement.svelte';
  import type { PublicStandings } from '#lib/leagues/public-standings.svelte.ts';
  import { cutIn, rowsAsShown, scoreFormatter, describeScoring, type StandingsRow } from '#lib/leagues/season.ts';
  import { boxAddress } from '#lib/box-address.ts';
  import { t } from '#lib/text/public.ts';
  import type { TvNotice } from '#lib/tv/room-notices.ts';
  import TvFooter from './TvFooter.svelte';
  import TvFrame from './TvFrame.svelte';
  import PagedList from '#lib/tv/lists/PagedList.svelte';

  interface Props {
    standings: PublicStandings;
    key: string;
    is_offline: boolean;
    notice: TvNotice | null;
  }

  let { standings, key, is_offline, notice }: Props = $props();

  const link = $derived(boxAddress().then((box) => box + resolve('/standings/[key]', { key })));
  const { venue, league_name, name, nights, rules } = $derived(standings);
  const rows = $derived(rowsAsShown(standings));
  const cut = $derived(cutIn(rows, rules.finalists));
  const footnote = $derived(
    standings.goes_by_points
      ? t('standings.goes_by_points', { night: rules.drop_worst + 1 })
      : [describeScoring(rules), cut && t('standings.cut', { finalists: rules.finalists ?? 0 })]
          .filter(Boolean)
          .join(' · '),
  );
  const formatScore = $derived(scoreFormatter(rows, venue.locale));
</script>

<TvFrame
  {venue}
  title="{league_name} · {name}"
  corner={is_offline ? t('tv.offline_reconnecting') : t('standings.after_nights', { nights: nights.length })}
  tone={is_offline ? 'offline' : 'accent'}
  is_held={is_offline}
>
  <PagedList
    title={t('standings.title')}
    items={rows}
    empty={t('standings.no_nights_yet')}
    textOf={(row: StandingsRow) => row.name + formatScore(row.score)}
    other_width={5.8}
  >
    {#snippet children(row: StandingsRow)}
      <span class={['rank', cut && row.rank !== null && row.rank <= (rules.finalists ?? 0) ? 'qualifies' : 'muted']}>
        {row.rank ?? '–'}
      </span>
      <RankMovement movement={row.movement} />
      <span class="grow clip-lines">{row.name}</span>
      <strong class="toned">{formatScore(row.score)}</strong>
    {/snippet}
  </PagedList>
  {#snippet footer()}
    <TvFooter {notice} text={footnote} code={{ link, label: t('standings.scan_for_the_standings') }} />
  {/snippet}
</TvFrame>

<style>
  .rank {
    flex: none;
    min-width: 1.3em;
    text-align: right;
  }
  .qualifies {
    border-radius: 0.3em;
    background: var(--tone);
    color: var(--on-colour);
    font-weight: 700;
    text-align: center;
  }
</style>
