<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FigureTable from '#lib/ui/FigureTable.svelte';
  import { exceedsFirstPrize, mostToPlayFor } from '#rules/deals/shares.ts';
  import type { DealComparison } from '#rules/views/deals/deal-views.ts';
  import type { DealDraft } from './deal-draft.svelte.ts';

  let { draft, comparison }: { draft: DealDraft; comparison: DealComparison | undefined } = $props();

  const KINDS = ['icm', 'chip_chop', 'even'] as const;

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const first_prize = $derived(tournament.view.prizes_left[0] ?? 0);

  function sharesOf(index: number): string[] {
    return KINDS.map((kind) => comparison?.[kind]?.[index]).map((amount) =>
      amount === undefined ? '–' : money(amount),
    );
  }
</script>

<FigureTable
  label={t('deals.side_by_side')}
  headings={[t('deals.player'), ...KINDS.map((kind) => t(`deals.kind.${kind}`))]}
  rows={draft.players.map(({ player_id, name }, index) => ({ player_id, name, figures: sharesOf(index) }))}
  chosen={draft.kind === 'custom' ? undefined : KINDS.indexOf(draft.kind)}
/>

{#if exceedsFirstPrize(comparison?.chip_chop ?? [], tournament.view.prizes_left)}
  <p class="small toned" data-tone="warning">
    {t('deals.chip_chop_above_first_prize', { amount: money(first_prize) })}
  </p>
{/if}

{#if comparison && draft.kind === 'even' && new Set(comparison.even).size > 1}
  <p class="small muted">
    {t('deals.even_shares_differ', { unit: money(draft.rounding_unit) })}
  </p>
{/if}
{#if draft.play_for > mostToPlayFor(tournament.view.prizes_left)}
  <p class="small toned" data-tone="warning">
    {t('deals.too_much_to_play_for')}
  </p>
{/if}
