<script lang="ts">
  import { untrack } from 'svelte';
  import type { Format } from '#lib/format.ts';
  import MysteryFields from '#lib/mystery/MysteryFields.svelte';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { amountIn, optional } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { setBountyOf } from '#rules/bounties/fee-bounties.ts';
  import { refitBountyUnit } from '#rules/bounties/rounding-unit.ts';
  import { USUAL_START } from '#rules/mystery/usual-start.ts';
  import { PURCHASES, type Purchase } from '#rules/money/purchases.ts';
  import type { ContentOf } from '#rules/library/blocks.ts';

  interface Props {
    config: ContentOf<'buy_in'>;
    format: Format;
    is_in_library?: boolean;
  }

  let { config = $bindable(), format, is_in_library }: Props = $props();

  const MODES = [
    ['none', t('ui.none')],
    ['fixed', t('bounty_form.fixed')],
    ['progressive', t('bounty_form.progressive')],
    ['mystery', t('mystery_form.mode')],
  ] as const;
  type Mode = (typeof MODES)[number][0];

  const mode = $derived(config.bounty?.mode ?? 'none');
  const has_final_day = $derived('flights' in config && config.flights !== null);
  const came_as_mystery = $derived.by(() => {
    const opened = config;
    return untrack(() => opened.bounty?.mode === 'mystery');
  });
  /** A single tournament gets mystery bounties by its format. An event's format is its days, so it chooses them here. */
  const offered = $derived(
    MODES.filter(([each]) => each !== 'mystery' || each === mode || came_as_mystery || has_final_day || is_in_library),
  );
  const amount = $derived(amountIn(format.currency));
  let is_new = $state(false);
  // Bounties that were switched on and left at nothing would be missed only at the first bust, with every head already
  // sold.
  const lacks_amount = $derived(is_new && PURCHASES.every((kind) => !config[kind]?.bounty));

  /** This is the unit that these settings came with, until the TD types another. */
  let inherited_unit = $derived.by(() => {
    const opened = config;
    return untrack(() => opened.bounty?.rounding_unit);
  });

  function refitUnit(): void {
    if (!config.bounty || inherited_unit === undefined) return;
    config.bounty.rounding_unit = refitBountyUnit(config, config.bounty.mode, inherited_unit);
  }

  function setUnit(unit: number | undefined): void {
    inherited_unit = undefined;
    if (config.bounty) config.bounty.rounding_unit = unit;
  }

  function setBounty(kind: Purchase, bounty: number): void {
    setBountyOf(config, kind, bounty);
    refitUnit();
  }

  function setRestricted(restricted: boolean): void {
    if (config.bounty) config.bounty.restricted = restricted || undefined;
  }

  function setMode(mode: Mode): void {
    is_new ||= config.bounty === null;
    // Envelopes and heads have only their unit in common.
    const is_same_kind = (mode === 'mystery') === (config.bounty?.mode === 'mystery');
    const kept = is_same_kind
      ? config.bounty
      : { rounding_unit: config.bounty?.rounding_unit, ...(mode === 'mystery' && USUAL_START) };
    config.bounty = mode === 'none' ? null : { uses_chips: false, ...kept, mode };
    for (const kind of PURCHASES) if (mode === 'none' && config[kind]) config[kind].bounty = 0;
    refitUnit();
  }
</script>

<Collapsible
  title={t('bounty_form.title')}
  status={config.bounty
    ? t(`bounty_form.summary.${config.bounty.mode}`, {
        amount: format.money(config.buy_in.bounty),
        is_optional: config.bounty.restricted === true,
      })
    : t('ui.none')}
>
  <SegmentedControl label={t('bounty_form.title')} options={offered} bind:value={() => mode, setMode} />
  {#if config.bounty}
    <div class="columns" style:--column="120px">
      {#each PURCHASES as kind (kind)}
        {const fee = $derived(config[kind])}
        {#if fee}<ParsedField
            label={t(`bounty_form.amount_in.${kind}`)}
            parser={amount}
            fault={kind === 'buy_in' && lacks_amount ? t('bounty_form.amount_needed') : ''}
            bind:value={() => fee.bounty, (bounty: number) => setBounty(kind, bounty)}
          />{/if}
      {/each}
      <ParsedField
        label={t('bounty_form.split_in_units_of')}
        placeholder={t('bounty_form.automatic')}
        parser={optional(amountIn(format.currency, 1))}
        bind:value={() => config.bounty?.rounding_unit, setUnit}
      />
    </div>
    <p class="small muted">
      {t('bounty_form.comes_out_of_price')}
      {#if mode === 'progressive'}{t('bounty_form.progressive_split')}{/if}
      {#if config.bounty.rounding_unit === undefined}{t('bounty_form.automatic_split')}{/if}
    </p>
  {/if}
  {#if config.bounty?.mode === 'mystery'}
    <MysteryFields bind:rules={config.bounty} {has_final_day} />
  {:else if config.bounty}
    <SegmentedControl
      label={t('bounty_form.bounty_chips')}
      options={[
        [false, t('bounty_form.no_bounty_chips')],
        [true, t('bounty_form.count_bounty_chips')],
      ]}
      bind:value={config.bounty.uses_chips}
    />
    <SegmentedControl
      label={t('bounty_form.who_buys_one')}
      options={[
        [false, t('bounty_form.everyone_buys_one')],
        [true, t('bounty_form.optional')],
      ]}
      bind:value={() => config.bounty?.restricted ?? false, setRestricted}
    />
    {#if config.bounty.restricted}<p class="small muted">{t('bounty_form.optional_rule')}</p>{/if}
  {/if}
</Collapsible>
