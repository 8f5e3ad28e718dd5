<script lang="ts">
  import { untrack } from 'svelte';
  import { watchFieldAccounts, withoutCharge } from '#lib/money/field-accounts.ts';
  import SaleMethodPicker from '#lib/money/SaleMethodPicker.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerStatement } from '#rules/views/money/player-statement.ts';

  let { player_id, stake }: { player_id: string; stake: PlayerStatement['stakes'][number] } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();

  const { payment_id, name, price, method } = untrack(() => stake);
  let edited = $state({ method });

  function save(): Promise<void> {
    return sheets.closeAfter(tournament.save('edit-payment', { seen: { method }, edited, rest: { payment_id } }));
  }
</script>

<Sheet title={t('side_pots.correct_stake', { name })}>
  <Form action={t('money.save_the_correction')} onsubmit={save}>
    <SaleMethodPicker
      accounts={[withoutCharge(accountOf(player_id), stake)]}
      {price}
      currency={tournament.view.currency}
      bind:value={edited.method}
    />
    <p class="small muted">{t('money.original_stays')}</p>
  </Form>
</Sheet>
