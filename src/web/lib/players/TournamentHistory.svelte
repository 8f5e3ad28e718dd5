<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import { describeFinish } from '#rules/past-results/describe-finish.ts';

  type PlayedTournament = ReplyTo<'GET /players/{id}'>['tournaments'][number];

  let { tournaments }: { tournaments: PlayedTournament[] } = $props();

  const session = useSession();
</script>

{#if tournaments.length === 0}
  <div class="card">
    <EmptyState icon={Trophy} title={t('profile.no_tournaments_yet')} detail={t('profile.results_will_show')} />
  </div>
{:else}
  <section class="card lines" aria-label={t('profile.tournaments')}>
    {#each tournaments as tournament (tournament.tournament_id)}
      {const is_over = $derived(tournament.status === 'completed')}
      {const won = $derived((tournament.prize ?? 0) + (tournament.bounty_won ?? 0))}
      <a href={pageOf({ id: tournament.tournament_id }, is_over ? '/results' : '')}>
        <span class="grow words">
          <strong class="clip">{tournament.name}</strong>
          <span class="small muted">{session.format.date(tournament.at_ms)}</span>
        </span>
        {#if !is_over}
          <span class="badge">{t('profile.under_way')}</span>
        {:else}
          <span class="words result figures">
            <span>
              {textOf(describeFinish(tournament))}
            </span>
            {#if tournament.points}<span class="small muted">
                {t('entries.point_count', { count: tournament.points })}
              </span>{/if}
            {#if won > 0}<span class="small toned">
                {moneyFormatter(tournament.currency, session.venue.locale)(won)}
              </span>{/if}
          </span>
        {/if}
      </a>
    {/each}
  </section>
{/if}

<style>
  .words {
    display: grid;
  }
  .result {
    text-align: right;
  }
</style>
