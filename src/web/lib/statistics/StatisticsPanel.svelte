<script lang="ts">
  import { Format } from '#lib/format.ts';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/club.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { ordinal } from '#rules/core/message.ts';
  import PlacesChart from './PlacesChart.svelte';
  import ProfitChart from './ProfitChart.svelte';
  import { describeLeftOut, periodsOf, type PlayerStatistics } from './statistics.ts';

  interface Props {
    statistics: PlayerStatistics;
    venue: { locale: string; time_zone: string };
    period: string;
  }

  let { statistics, venue, period = $bindable() }: Props = $props();

  const UNKNOWN = '–';

  const { nights, nights_without, cash_basis_points, average_finish, average_field } = $derived(statistics);
  const numbers = $derived(new Intl.NumberFormat(venue.locale));
  const percentages = $derived(new Intl.NumberFormat(venue.locale, { style: 'percent' }));
  const percentage = (basis_points: number): string => percentages.format(Math.round(basis_points / 100) / 100 + 0);
  const count = (value: number, unknown_nights: number): string =>
    unknown_nights === nights ? UNKNOWN : numbers.format(value);

  // A rate or an average of one night would only say that night's result again.
  const has_history = $derived(statistics.all_nights > 1);
  const periods = $derived(periodsOf(statistics));
  // A league that plays for points alone has no money to show.
  const money = $derived(statistics.money.filter(({ paid, won }) => paid + won > 0));
  const charted = $derived(money.filter(({ running_profit }) => running_profit.length > 1));
  const has_prizes = $derived(money.length > 0 || statistics.cashes > 0);
  const rivals = $derived(
    (['nemesis', 'favourite_victim'] as const).flatMap((kind) => {
      const rival = has_history && statistics[kind];
      return rival ? [{ kind, ...rival }] : [];
    }),
  );
  const left_out = $derived(describeLeftOut(statistics));

  // A correction can take a player's only night out of the season that is on show.
  $effect(() => {
    if (!periods.some(([one]) => one === period)) period = '';
  });
</script>

{#if has_history && periods.length > 1}
  <SelectField label={t('statistics.period')} options={periods} bind:value={period} />
{/if}
{#if statistics.standing}
  {const { rank, league_name, name } = $derived(statistics.standing)}
  <strong class="wrap">{t('statistics.standing', { rank: ordinal(rank), league: league_name, season: name })}</strong>
{/if}
<StatGrid
  title={t('statistics.title')}
  stats={[
    [t('statistics.nights'), numbers.format(nights)],
    [t('statistics.wins'), count(statistics.wins, nights_without.place)],
    [t('statistics.knockouts'), count(statistics.knockouts, nights_without.knockouts)],
    has_prizes && [t('statistics.cashes'), numbers.format(statistics.cashes)],
    has_history &&
      has_prizes &&
      cash_basis_points !== null && [t('statistics.cash_rate'), percentage(cash_basis_points)],
    has_history &&
      average_finish !== null && [
        t('statistics.average_finish'),
        numbers.format(average_finish),
        average_field === null ? '' : t('statistics.average_field', { field: numbers.format(average_field) }),
      ],
  ]}
/>
{#each money as { currency, paid, won, profit, return_basis_points } (currency)}
  {const format = $derived(new Format(venue, currency))}
  <StatGrid
    title={t('statistics.money', { currency })}
    stats={[
      [t('statistics.won'), format.money(won)],
      [t('statistics.profit'), format.money(profit)],
      return_basis_points !== null && [
        t('statistics.return'),
        percentage(return_basis_points),
        t('statistics.paid', { paid: format.money(paid) }),
      ],
    ]}
  />
{/each}
{#each charted as { currency, running_profit } (currency)}
  <ProfitChart format={new Format(venue, currency)} {running_profit} />
{:else}
  {#if statistics.places.length > 1}<PlacesChart places={statistics.places} />{/if}
{/each}
{#if rivals.length > 0}
  <ul class="card lines" aria-label={t('statistics.rivals')}>
    {#each rivals as { kind, player_id, name, knockouts } (kind)}
      <li>
        <PlayerLink to={player_id} class="grow wrap">
          <span class="small muted">{t(`statistics.${kind}`)}</span>
          <strong>{name ?? t('statistics.erased')}</strong>
        </PlayerLink>
        <span class="badge figures">{t('standings.knockout_count', { knockouts })}</span>
      </li>
    {/each}
  </ul>
{/if}
{#if left_out}<p class="small muted">{left_out}</p>{/if}
