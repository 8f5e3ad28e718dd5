<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { divideEnvelopes } from '#rules/mystery/winnings.ts';
  import type { DealView } from '#rules/views/deals/deal-views.ts';
  import type { MysteryView } from '#rules/views/mystery/mystery-views.ts';

  let { deal, mystery }: { deal: DealView; mystery: MysteryView } = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const parts = $derived(divideEnvelopes(mystery.to_divide, deal));
</script>

{#if mystery.draws.length > 0}
  <p class="toned" data-tone="warning">{t('mystery.deal.draws_first', { count: mystery.draws.length })}</p>
{:else}
  <h3 class="eyebrow">{t('mystery.deal.to_divide', { amount: money(mystery.to_divide) })}</h3>
  <FigureList
    lines={deal.shares.map(({ player_id }, index) => [
      tournament.floor.player(player_id)?.name ?? '',
      money(parts[index] ?? 0),
    ])}
  />
{/if}
