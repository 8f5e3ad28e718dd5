<script lang="ts">
  import { untrack } from 'svelte';
  import DeductionSection from '#lib/deductions/DeductionSection.svelte';
  import type { Format } from '#lib/format.ts';
  import TicketFields from '#lib/satellites/TicketFields.svelte';
  import { t } from '#lib/text/staff.ts';
  import { amountIn, optional, PERCENTAGE } from '#lib/ui/forms/field-parsers.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { MAX_MONEY } from '#rules/core/limits.ts';
  import type { ContentOf } from '#rules/library/blocks.ts';
  import { decimalsOf } from '#rules/money/currency.ts';
  import type { PayoutStructure } from '#rules/prizes/payout-structure.ts';
  import { STARTER_BRACKETS } from '#rules/prizes/starter-brackets.ts';
  import { sum } from '#rules/core/sums.ts';
  import BracketFields from './BracketFields.svelte';
  import ExtraPrizeSection from './ExtraPrizeSection.svelte';
  import PlacesField from './PlacesField.svelte';
  import SharesField from './SharesField.svelte';
  import { fieldScale, poolScale } from './bracket-scales.ts';

  interface Props {
    /** A payout structure in the library has no buy-in beside it. */
    config: ContentOf<'payouts'> & Partial<ContentOf<'buy_in'> & { kept_by_house: number }>;
    format: Format;
    /** These are the tournament's pool and prizes so far, once there are any. Typed amounts start from them. */
    current_prizes?: { pool: number; amounts: number[] };
    /** A tournament becomes a satellite by its format, so only the library offers tickets where there are none. */
    is_in_library?: boolean;
  }

  let { config = $bindable(), format, current_prizes, is_in_library }: Props = $props();

  const METHODS = ['field', 'pool', 'shares', 'amounts', 'curve', 'tickets'] as const;
  type Method = (typeof METHODS)[number];

  const { payouts } = $derived(config);
  const { money, currency } = $derived(format);
  /** Brackets that were removed down to one are still brackets, and more can be added. */
  let pruned: PayoutStructure | undefined = $state.raw();
  const method = $derived.by((): Method => {
    if (payouts.ticket_value) return 'tickets';
    if (payouts.pool_brackets) return 'pool';
    if (!payouts.brackets) return payouts.amounts ? 'amounts' : 'curve';
    return payouts.brackets.length === 1 && payouts !== pruned ? 'shares' : 'field';
  });
  const came_with_tickets = $derived.by(() => {
    const opened = config;
    return untrack(() => !!opened.payouts.ticket_value);
  });
  const offered = $derived(
    METHODS.filter((each) => each !== 'tickets' || each === method || came_with_tickets || is_in_library),
  );
  const by_field = untrack(() => (method === 'field' ? $state.snapshot(payouts.brackets) : STARTER_BRACKETS));
  /** Brackets by the pool start in steps of ten buy-ins. A block in the library has no buy-in, so it takes one of 50. */
  const pool_step = $derived(Math.min(MAX_MONEY / 2, 10 * (config.buy_in?.price || 50 * 10 ** decimalsOf(currency))));

  function setMethod(method: Method): void {
    const typed = current_prizes?.amounts.filter((amount) => amount > 0) ?? [];
    const starts: Record<Method, PayoutStructure> = {
      field: { brackets: by_field },
      pool: {
        pool_brackets: [
          { min_pool: 0, basis_points: [6500, 3500] },
          { min_pool: pool_step, basis_points: [5000, 3000, 2000] },
          { min_pool: 2 * pool_step, basis_points: [4500, 2600, 1700, 1200] },
        ],
      },
      shares: { brackets: [{ min_entries: 2, basis_points: [5000, 3000, 2000] }] },
      amounts: { amounts: typed.length > 0 ? typed : [Math.max(1, config.buy_in?.price ?? 0)] },
      curve: { field_basis_points: 1500 },
      tickets: { ticket_value: pool_step },
    };
    config.payouts = {
      rounding_unit: payouts.rounding_unit,
      count_re_entries: payouts.count_re_entries,
      ...starts[method],
    };
  }

  function describeTotal(total: number): string {
    const spare = (current_prizes?.pool ?? total) - total;
    if (spare === 0) return t('prizes.total', { total: money(total) });
    if (spare > 0) return t('prizes.total_below_pool', { total: money(total), rest: money(spare) });
    return t('prizes.total_above_pool', { total: money(total), overlay: money(-spare) });
  }
</script>

<SelectField
  label={t('prizes.payouts')}
  options={offered.map((each) => [each, t(`prizes.method.${each}`)] as const)}
  bind:value={() => method, setMethod}
/>
{#if method === 'tickets'}
  <TicketFields {format} bind:config />
{:else if method === 'shares' && payouts.brackets?.[0]}
  <SharesField bind:shares={payouts.brackets[0].basis_points} />
{:else if payouts.brackets}
  <BracketFields scale={fieldScale()} onremove={() => (pruned = payouts)} bind:brackets={payouts.brackets} />
{:else if payouts.pool_brackets}
  <BracketFields scale={poolScale(format, pool_step)} bind:brackets={payouts.pool_brackets} />
{:else if payouts.amounts}
  <PlacesField
    parser={amountIn(currency, 1)}
    total={describeTotal(sum(payouts.amounts))}
    bind:values={payouts.amounts}
  />
{/if}
<div class="columns" style:--column="130px">
  {#if payouts.field_basis_points !== undefined}
    <ParsedField label={t('prizes.field_paid')} parser={PERCENTAGE} bind:value={payouts.field_basis_points} />
  {/if}
  {#if method !== 'tickets'}<ParsedField
      label={t('prizes.round_down_to')}
      placeholder={t('prizes.the_venues_unit')}
      parser={optional(amountIn(currency, 1))}
      bind:value={payouts.rounding_unit}
    />{/if}
  {#if config.re_entry !== null && !['amounts', 'pool', 'tickets'].includes(method)}
    <SelectField
      label={t('prizes.the_field_counts')}
      options={[
        [false, t('prizes.count_players')],
        [true, t('prizes.count_entries')],
      ]}
      bind:value={() => payouts.count_re_entries ?? false, (counts: boolean) => (payouts.count_re_entries = counts)}
    />
  {/if}
  <ParsedField label={t('prizes.guarantee')} parser={amountIn(currency)} bind:value={config.guarantee} />
  <ParsedField label={t('prizes.added_money')} parser={amountIn(currency)} bind:value={config.added_money} />
  {#if config.kept_by_house !== undefined}<ParsedField
      label={t('prizes.the_house_keeps')}
      parser={amountIn(currency)}
      bind:value={config.kept_by_house}
    />{/if}
</div>
{#if config.bounty !== null && config.guarantee > 0}
  <SelectField
    label={t('prizes.the_guarantee_covers')}
    options={[
      ['prizes_and_bounties', t('prizes.prizes_and_bounties')],
      ['prizes', t('prizes.prizes_only')],
    ]}
    bind:value={config.guarantee_covers}
  />
{/if}
<ExtraPrizeSection bind:prizes={config.extra_prizes} />
<DeductionSection {format} bind:deductions={config.deductions} />
