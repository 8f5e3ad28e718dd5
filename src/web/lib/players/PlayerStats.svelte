<script lang="ts">
  import type { ReplyTo } from '#lib/api/send.ts';
  import { compactNumber, Format } from '#lib/format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { linearAxis } from '#lib/ui/charts/axes.ts';
  import LineChart from '#lib/ui/charts/LineChart.svelte';
  import StatGrid from '#lib/ui/StatGrid.svelte';
  import { decimalsOf } from '#rules/money/currency.ts';
  import { sum } from '#rules/core/sums.ts';

  type PlayedTournament = ReplyTo<'GET /players/{id}'>['tournaments'][number];

  /** The tournaments come newest first. */
  let { tournaments }: { tournaments: PlayedTournament[] } = $props();

  const session = useSession();
  const { number } = $derived(session.format);
  const wonIn = ({ prize, bounty_won }: PlayedTournament): number => (prize ?? 0) + (bounty_won ?? 0);
  // A venue may have changed its currency, and two currencies never add up.
  const totals = $derived(
    [...new Set(tournaments.map(({ currency }) => currency))].map((currency) => {
      const own = tournaments
        .filter((tournament) => tournament.currency === currency && tournament.status === 'completed')
        .reverse();
      const priced = own.filter(({ prize, paid }) => prize !== null && paid !== null);
      let net = 0;
      const points = [0, ...priced.map((one) => (net += wonIn(one) - (one.paid ?? 0)))].map(
        (total, played) => [played, total] as const,
      );
      return {
        format: new Format(session.venue, currency),
        won: sum(own.map(wonIn)),
        net,
        points,
      };
    }),
  );
</script>

<StatGrid
  title={t('profile.record')}
  stats={[
    [t('profile.played'), number(tournaments.length)],
    [t('profile.wins'), number(tournaments.filter(({ place }) => place === 1).length)],
    [t('profile.cashes'), number(tournaments.filter(({ prize }) => (prize ?? 0) > 0).length)],
    [t('profile.knockouts'), number(sum(tournaments.map(({ knockouts }) => knockouts ?? 0)))],
    [t('profile.won'), totals.map(({ format, won }) => format.money(won)).join(' + ')],
    [t('profile.net'), totals.map(({ format, net }) => format.money(net)).join(' + ')],
  ]}
/>
{#each totals.filter(({ points }) => points.length > 2) as { format, net, points } (format.currency)}
  {const unit = $derived(10 ** decimalsOf(format.currency))}
  <div class="card">
    <LineChart
      title={t('profile.net_chart_title', { currency: format.currency })}
      summary={t('profile.net_chart_summary', { count: points.length - 1, net: format.money(net) })}
      series={[{ colour: 'var(--accent)', points }]}
      x={linearAxis([points.length - 1], String)}
      y={linearAxis(
        points.map(([, total]) => total),
        (total) => compactNumber(total / unit),
        unit,
      )}
    />
  </div>
{/each}
