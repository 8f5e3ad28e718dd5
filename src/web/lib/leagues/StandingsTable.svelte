<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t } from '#lib/text/club.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import { sum } from '#rules/core/sums.ts';
  import type { LeagueTable } from '#rules/leagues/league-table.ts';
  import RankMovement from './RankMovement.svelte';
  import type { PublicStandings } from './public-standings.svelte.ts';
  import { scoreFormatter } from './score-formatter.ts';
  import { cutIn, rowsAsShown, type StandingsRow } from './season.ts';

  interface Props {
    table: Pick<LeagueTable, 'rows' | 'goes_by_points'>;
    rules: PublicStandings['rules'];
    /** These players carry the points bounty into the next night. */
    carrier_ids: string[];
    /** These players won the season's final. */
    champions: string[];
    locale: string;
    /** This player's row is highlighted. */
    own_id?: string;
    onpick?: (row: StandingsRow) => void;
  }

  let { table, rules, carrier_ids, champions, locale, own_id, onpick }: Props = $props();

  const rows = $derived(rowsAsShown(table));
  const cut = $derived(champions.length > 0 ? null : cutIn(rows, rules.finalists));
  const formatScore = $derived(scoreFormatter(rows, locale));

  function describeSeason({
    is_guest,
    nights,
    wins,
    knockouts,
    adjustment,
    is_unscored,
    dropped,
  }: StandingsRow): string {
    const lost = table.goes_by_points ? [] : dropped.flatMap(({ points }) => points ?? []);
    const facts = [
      is_guest && t('standings.guest'),
      t('standings.night_count', { nights }),
      wins > 0 && t('standings.win_count', { wins }),
      knockouts > 0 && t('standings.knockout_count', { knockouts }),
      lost.length > 0 && t('standings.dropped', { points: sum(lost) }),
      adjustment > 0 && t('standings.bonus', { points: adjustment }),
      adjustment < 0 && t('standings.penalty', { points: -adjustment }),
      is_unscored && t('standings.unscored'),
    ];
    return facts.filter(Boolean).join(' · ');
  }
</script>

<div class="stack">
  {#if champions.length > 0}<Notice icon={Trophy} title={t('standings.champions', { names: champions })} />{/if}
  {#if table.goes_by_points}<p class="small muted">
      {t('standings.goes_by_points', { night: rules.drop_worst + 1 })}
    </p>{/if}
  <ol class="card lines levels figures" aria-label={t('standings.title')}>
    {#each rows as row (row.player_id)}
      <li aria-current={row.player_id === own_id || undefined} class={{ last_in: row.player_id === cut?.player_id }}>
        <svelte:element
          this={onpick ? 'button' : 'div'}
          class="line row grow"
          {...onpick && { type: 'button', onclick: () => onpick(row) }}
        >
          <span class={['rank', row.rank === 1 ? 'toned' : 'muted']}>{row.rank ?? '–'}</span>
          <RankMovement movement={row.movement} />
          <span class="words grow">
            <strong class="clip">{row.name}</strong>
            <span class="small muted">{describeSeason(row)}</span>
            {#if rules.points_bounty && carrier_ids.includes(row.player_id)}<span class="small toned">
                {t('standings.carries_bounty', { points: rules.points_bounty.points })}
              </span>{/if}
          </span>
          <strong class={{ muted: row.rank === null }}>{formatScore(row.score)}</strong>
        </svelte:element>
        {#if row.player_id === cut?.player_id}<p class="cut small toned">
            {t(cut.is_tied ? 'standings.cut_is_tied' : 'standings.cut', { finalists: rules.finalists ?? 0 })}
          </p>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .line {
    min-height: var(--target);
  }
  .rank {
    min-width: 1.5em;
    font-weight: 700;
    text-align: right;
  }
  .line > strong {
    margin-left: auto;
  }
  .last_in {
    flex-wrap: wrap;
    row-gap: 0;
    border-bottom: 2px solid var(--tone);
  }
  .cut {
    flex-basis: 100%;
    margin: var(--space-2) 0 calc(-1 * var(--space-1));
    padding-block: 2px;
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--wash);
    font-weight: 650;
    text-align: center;
  }
  .words {
    display: grid;
    padding-block: 2px;
  }
</style>
