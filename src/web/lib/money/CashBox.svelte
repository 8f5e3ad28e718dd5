<script lang="ts">
  import { PageForm } from '#lib/stale-writes/page-form.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { amountIn } from '#lib/ui/forms/field-parsers.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import type { CashUp } from '#rules/views/money/cash-up.ts';

  interface Props {
    cash: CashUp['cash'];
    /** A final day has this much from its flights, which goes into its box as the float. */
    carried_in: number;
  }

  let { cash, carried_in }: Props = $props();

  const tournament = useTournament();
  const { money, currency } = $derived(tournament.format);

  const form = new PageForm(() => ({ float: cash.float, counted: cash.counted }));
  const { float } = $derived(form.edited);
  const expected = $derived(cash.expected - cash.float + float);
  /** The difference is taken from the two figures that are shown, so that the verdict can't disagree with them. */
  const difference = $derived(cash.counted === null ? null : cash.counted - expected);

  async function record(): Promise<void> {
    const edited = { float, counted: form.edited.counted ?? 0 };
    const saved = await tournament.save('count-cash', { seen: form.seen, edited });
    if (saved) form.reset(saved);
  }
</script>

<FigureList
  lines={[
    [
      t('money.cash_box.expected'),
      money(expected),
      float > 0 ? t('money.cash_box.with_float', { amount: money(float) }) : '',
    ],
    cash.counted !== null && [t('money.cash_box.counted'), money(cash.counted)],
  ]}
/>
{#if carried_in > 0 && float === 0 && tournament.may_sell}
  <Button kind="soft" onclick={() => (form.edited.float = carried_in)}>
    {t('multi_day.money.use_as_float', { amount: money(carried_in) })}
  </Button>
{:else if expected < 0}
  <p class="small toned" data-tone="warning">
    {t('money.cash_box.below_zero')}
  </p>
{/if}
{#if difference !== null}
  <p
    class="verdict toned figures"
    role="status"
    data-tone={difference === 0 ? 'accent' : cash.has_moved ? 'warning' : 'danger'}
  >
    {difference === 0
      ? t('money.cash_box.right')
      : difference > 0
        ? t('money.cash_box.over', { amount: money(difference) })
        : t('money.cash_box.short', { amount: money(-difference) })}
    {#if cash.has_moved && difference !== 0}<span class="small">
        {t('money.cash_box.has_moved')}
      </span>{/if}
  </p>
{/if}
{#if tournament.may_sell}
  <Form action={t('money.cash_box.record')} onsubmit={record}>
    <div class="columns" style:--column="120px">
      <ParsedField label={t('money.cash_box.float')} parser={amountIn(currency)} bind:value={form.edited.float} />
      <ParsedField
        label={t('money.cash_box.cash_counted')}
        parser={amountIn(currency)}
        bind:value={() => form.edited.counted ?? 0, (typed: number) => (form.edited.counted = typed)}
      />
    </div>
  </Form>
{/if}

<style>
  .verdict {
    display: grid;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--wash);
    font-size: var(--text-large);
    font-weight: 700;
    text-align: center;
  }
</style>
