<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { refundLines } from '#lib/tournament/refund-lines.ts';
  import { sum } from '#rules/core/sums.ts';

  const tournament = useTournament();
  const cash_up = fetched(() => tournament.read('GET /tournaments/{id}/cash-up'));
  const { money } = $derived(tournament.format);
  const refunds = $derived(cash_up.value?.refunds.filter(({ method }) => method !== 'later') ?? []);
  const handed = $derived(refunds.filter(({ method }) => method !== 'account' && method !== 'ticket'));
  const tickets = $derived(refunds.filter(({ method }) => method === 'ticket'));
  const credited = $derived(refunds.filter(({ method }) => method === 'account'));
</script>

<section class="card" aria-label={t('money.refunds')}>
  <h2 class="eyebrow">{t('money.to_refund')}</h2>
  <p class="total figures">{money(tournament.view.money.refunded - sum(credited.map(({ amount }) => amount)))}</p>
  <FigureList lines={refundLines(handed, tournament.format)} />
  {#if credited.length > 0}
    <h3 class="eyebrow credited">{t('money.refunded_to_accounts')}</h3>
    <FigureList lines={credited.map(({ player_id, name, amount }) => [name, money(amount), '', player_id])} />
  {/if}
  {#if tickets.length > 0}
    <h3 class="eyebrow credited">{t('tickets.back')}</h3>
    <FigureList lines={tickets.map(({ player_id, name, amount }) => [name, money(amount), '', player_id])} />
  {/if}
</section>

<style>
  .total {
    font-size: 2.75rem;
    font-weight: 750;
    letter-spacing: -0.035em;
  }
  .credited {
    margin-top: var(--space-4);
  }
</style>
