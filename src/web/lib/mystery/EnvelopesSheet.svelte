<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { t } from '#lib/text/staff.ts';
  import { sealedAmountsOf } from '#lib/tournament/open-envelope.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { amountIn, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MAX_PLAYERS } from '#rules/core/limits.ts';
  import { sum } from '#rules/core/sums.ts';
  import { countAmounts, listAmounts } from '#rules/mystery/amount-counts.ts';
  import { largestFirst } from '#rules/mystery/envelopes.ts';
  import { proposeEnvelopes } from '#rules/mystery/proposal.ts';

  const tournament = useTournament();
  const sheets = useSheets();

  const seen = { amounts: sealedAmountsOf(tournament.view) };
  let rows = $state(countAmounts(seen.amounts));

  const { money, currency } = $derived(tournament.format);
  const sealed = $derived(sealedAmountsOf(tournament.view));
  const amounts = $derived(largestFirst(listAmounts(rows)));
  const fits = $derived(amounts.length === sealed.length && sum(amounts) === sum(sealed));

  function describeTotals(): string {
    const gap = sum(sealed) - sum(amounts);
    return t('mystery.editor.totals', {
      count: amounts.length,
      needed: sealed.length,
      money: gap === 0 ? 'exact' : gap > 0 ? 'short' : 'over',
      amount: money(Math.abs(gap) || sum(sealed)),
    });
  }

  function propose(): void {
    const unit = tournament.view.config.bounty?.rounding_unit ?? 1;
    rows = countAmounts(proposeEnvelopes(sum(sealed), sealed.length, unit));
  }

  /** A new row starts with whatever is still to place. */
  function addRow(): void {
    rows.push({ amount: Math.max(0, sum(sealed) - sum(amounts)), count: 1 });
  }
</script>

<Sheet title={t('mystery.editor.title')}>
  <Form
    action={t('ui.save')}
    disabled={!fits}
    onsubmit={() => sheets.closeAfter(tournament.save('edit-envelopes', { seen, edited: { amounts } }))}
  >
    {#each rows as row, index (row)}
      <div class="envelopes">
        <ParsedField label={t('mystery.editor.amount')} parser={amountIn(currency, 1)} bind:value={row.amount} />
        <ParsedField label={t('mystery.editor.count')} parser={wholeNumber(0, MAX_PLAYERS)} bind:value={row.count} />
        <Button
          kind="bare"
          icon={X}
          label={t('mystery.editor.remove', { amount: money(row.amount) })}
          onclick={() => rows.splice(index, 1)}
        />
      </div>
    {/each}
    <div class="row">
      <Button icon={Plus} wide onclick={addRow}>{t('mystery.editor.add')}</Button>
      <Button wide onclick={propose}>{t('mystery.editor.propose')}</Button>
    </div>
    {#snippet effect()}
      <p class={['small figures totals', fits ? 'muted' : 'toned']} data-tone="warning" role="status">
        {describeTotals()}
      </p>
    {/snippet}
  </Form>
</Sheet>

<style>
  .envelopes {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
  .totals {
    flex: 1 1 50%;
  }
</style>
