<script lang="ts">
  import WaitingDraws from '#lib/mystery/WaitingDraws.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { amountIn, optional } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { sum } from '#rules/core/sums.ts';
  import { divideEnvelopes } from '#rules/mystery/winnings.ts';
  import type { DealComparison } from '#rules/views/deals/deal-views.ts';
  import type { MysteryView } from '#rules/views/mystery/mystery-views.ts';
  import type { DealDraft } from './deal-draft.svelte.ts';
  import DealTotals from './DealTotals.svelte';

  interface Props {
    draft: DealDraft;
    mystery: MysteryView;
    comparison: DealComparison | undefined;
  }

  let { draft = $bindable(), mystery, comparison }: Props = $props();

  const tournament = useTournament();
  const { money, currency } = $derived(tournament.format);
  const typed = $derived(draft.players.map(({ player_id }) => draft.envelopes[player_id] ?? 0));
  const shares = $derived(
    draft.players.map(({ player_id }, index) => ({
      player_id,
      stack: draft.stacks[player_id] ?? null,
      amount: shareOf(player_id, index),
    })),
  );
  const equal_parts = $derived(
    divideEnvelopes(mystery.to_divide, {
      shares: shares.map((one) => ({ ...one, amount: 0 })),
      envelope_unit: draft.rounding_unit,
    }),
  );

  function shareOf(player_id: string, index: number): number | undefined {
    if (draft.kind !== 'custom') return comparison?.[draft.kind]?.[index];
    return draft.custom_in === 'amount' ? draft.custom.amount[player_id] : undefined;
  }
</script>

{#if !draft.ends_play}
  <p class="small muted">{t('mystery.deal.play_on')}</p>
{:else if mystery.draws.length > 0}
  <p class="small toned" data-tone="warning">{t('mystery.deal.draws_first', { count: mystery.draws.length })}</p>
  <WaitingDraws />
{:else}
  <h3 class="eyebrow">{t('mystery.deal.to_divide', { amount: money(mystery.to_divide) })}</h3>
  <SegmentedControl
    label={t('mystery.deal.divided')}
    options={[
      [false, t('mystery.deal.equally')],
      [true, t('mystery.deal.as_agreed')],
    ]}
    bind:value={draft.are_envelopes_agreed}
  />
  {#if draft.are_envelopes_agreed}
    <div class="columns" style:--column="130px">
      {#each draft.players as { player_id, name } (player_id)}
        <ParsedField
          label={t('mystery.deal.part_of', { name })}
          parser={optional(amountIn(currency))}
          bind:value={draft.envelopes[player_id]}
        />
      {/each}
    </div>
    <p class="small muted figures" role="status">
      {t('deals.amount_of_whole', { amount: money(sum(typed)), whole: money(mystery.to_divide) })}
    </p>
  {/if}
  <DealTotals {shares} parts={draft.are_envelopes_agreed ? typed : equal_parts} />
{/if}
