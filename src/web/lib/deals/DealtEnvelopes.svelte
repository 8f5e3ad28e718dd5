<script lang="ts">
  import WaitingDraws from '#lib/mystery/WaitingDraws.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { divideEnvelopes } from '#rules/mystery/winnings.ts';
  import type { DealView } from '#rules/views/deals/deal-views.ts';
  import type { MysteryView } from '#rules/views/mystery/mystery-views.ts';
  import DealTotals from './DealTotals.svelte';

  let { deal, mystery }: { deal: DealView; mystery: MysteryView } = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const is_confirmed = $derived(deal.state === 'confirmed');
  const is_known = $derived((is_confirmed ? mystery.awaited_ids : mystery.draws).length === 0);
</script>

{#if is_known}
  <h3 class="eyebrow">{t('mystery.deal.to_divide', { amount: money(mystery.to_divide) })}</h3>
  <DealTotals shares={deal.shares} parts={divideEnvelopes(mystery.to_divide, deal)} />
{:else if !is_confirmed}
  <p class="toned" data-tone="warning">{t('mystery.deal.draws_first', { count: mystery.draws.length })}</p>
{/if}
<WaitingDraws />
