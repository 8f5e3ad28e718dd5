<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { PAYMENT_METHODS, type SettlementMethod } from '#rules/money/purchases.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import type { SidePotView } from '#rules/views/side-pots/side-pot-views.ts';
  import { stakeTermsOf } from './stake-terms.ts';

  let { pot, player }: { pot: SidePotView; player: PlayerRow } = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();

  let method: SettlementMethod | undefined = $state();
  const { name } = $derived(pot);
  const override = $derived(stakeTermsOf(tournament, pot, player)?.override ?? false);
  const label = $derived(t('side_pots.refund', { price: tournament.format.money(pot.price) }));
  const options = $derived([
    [undefined, t('tournament.preview.as_paid')] as const,
    ...PAYMENT_METHODS.map((one) => [one, t(`money.method.${one}`)] as const),
    ...(session.uses_accounts ? [['account', t('money.method.to_account')] as const] : []),
  ]);

  function leave(): Promise<void> {
    const { player_id } = player;
    return sheets.closeAfter(tournament.sendWithUndo('side-pot/leave', { name, player_id, method, override }));
  }
</script>

<Sheet title={t('side_pots.take_out', { player: player.name, name })}>
  <p class="small muted" aria-hidden="true">{t('tournament.preview.hand_back_by')}</p>
  <SegmentedControl label={t('tournament.preview.hand_back_by')} {options} bind:value={method} />
  {#snippet footer()}
    <Button kind="solid" tone="warning" wide onclick={leave}>
      {override ? t('money.override_sale', { sale: label }) : label}
    </Button>
  {/snippet}
</Sheet>
