<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { amountIn } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { MAX_SIDE_POTS } from '#rules/core/limits.ts';
  import { SIDE_POT_KINDS, type SidePotKind } from '#rules/money/purchases.ts';
  import { isSamePotName, type SidePotPlan } from '#rules/side-pots/side-pot-plans.ts';
  import { suggestedStake } from './suggested-stake.ts';

  interface Props {
    pots: SidePotPlan[];
    /** A new pot's price starts as a share of this. */
    buy_in_price: number;
    format: Format;
  }

  let { pots = $bindable(), buy_in_price, format }: Props = $props();

  const summary = $derived(
    pots.map(({ name, price }) => t('side_pots.name_and_price', { name, price: format.money(price) })).join(', '),
  );

  function add(kind: SidePotKind): void {
    let number = 1;
    const nameOf = (): string => t('side_pots.default_name', { kind, number });
    while (pots.some(({ name }) => isSamePotName(name, nameOf()))) number += 1;
    pots.push({ name: nameOf(), kind, price: suggestedStake(buy_in_price, format.currency) });
  }
</script>

<Collapsible title={t('side_pots.title')} status={summary || t('ui.none')}>
  {#each pots as pot, index (pot)}
    <div class="pot stack" role="group" aria-label={pot.name}>
      <div class="row">
        <p class="grow small muted">{t(`side_pots.explain.${pot.kind}`)}</p>
        <Button
          kind="bare"
          icon={Trash}
          label={t('side_pots.remove', { name: pot.name })}
          onclick={() => pots.splice(index, 1)}
        />
      </div>
      <div class="columns" style:--column="120px">
        <TextField label={t('side_pots.name')} bind:value={pot.name} />
        <ParsedField label={t('side_pots.stake')} parser={amountIn(format.currency, 1)} bind:value={pot.price} />
      </div>
      {#if pot.kind === 'high_hand'}
        <p class="small muted" aria-hidden="true">{t('side_pots.if_nobody_wins')}</p>
        <SegmentedControl
          label={t('side_pots.if_nobody_wins')}
          options={[
            [false, t('side_pots.stakes_go_back')],
            [true, t('side_pots.it_rolls_over')],
          ]}
          bind:value={() => pot.rolls_over ?? false, (is_on: boolean) => (pot.rolls_over = is_on || undefined)}
        />
      {/if}
    </div>
  {:else}
    <p class="small muted">{t('side_pots.explain')}</p>
  {/each}
  <div class="columns" style:--column="130px">
    {#each SIDE_POT_KINDS as kind (kind)}
      <Button
        icon={Plus}
        label={t('side_pots.add', { kind })}
        disabled={pots.length >= MAX_SIDE_POTS}
        onclick={() => add(kind)}
      >
        {t('side_pots.default_name', { kind, number: 1 })}
      </Button>
    {/each}
  </div>
</Collapsible>

<style>
  .pot {
    --gap: var(--space-2);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
