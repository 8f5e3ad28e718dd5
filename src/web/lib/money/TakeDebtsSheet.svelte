<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { Money } from '#rules/core/units.ts';
  import type { SettlementMethod } from '#rules/money/purchases.ts';
  import MethodPicker from './MethodPicker.svelte';
  import { methodsForDebts, takeDebts, type Debtor } from './take-debts.ts';

  /** `owed_here` is the part of their debts that is for this tournament. */
  let { debtor, owed_here }: { debtor: Debtor; owed_here: Money } = $props();

  const session = useSession();
  const tournament = useTournament();
  const sheets = useSheets();
  const { money } = $derived(tournament.format);
  const { owed } = $derived(debtor.account);

  let method: SettlementMethod = $state('cash');
</script>

<Sheet title={t('money.settle_with', { name: debtor.name })}>
  <Form
    action={t('money.take_amount', { amount: money(owed) })}
    onsubmit={() => sheets.closeAfter(takeDebts(session, tournament, debtor, method))}
  >
    <FigureList
      lines={[
        [t('door.owed_from_before'), money(owed - owed_here)],
        ...(owed_here > 0 ? [[t('door.owed_here'), money(owed_here)] as [string, string]] : []),
      ]}
    />
    <MethodPicker methods={methodsForDebts(debtor.account)} bind:value={method} />
  </Form>
</Sheet>
