<script lang="ts">
  import BountyChoice from '#lib/bounties/BountyChoice.svelte';
  import { watchFieldAccounts } from '#lib/money/field-accounts.ts';
  import SaleFooter from '#lib/money/SaleFooter.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { saleLabel, saleTermsOf } from '#lib/money/sales.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PaymentTerms } from '#rules/money/purchases.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { timingInputOf, bustedByPlace, mayHaveLastedTo, type BustTiming } from './bust-timing.ts';
  import HitmanPicker from '#lib/bounties/HitmanPicker.svelte';
  import BustTimingField from './BustTimingField.svelte';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();

  let had_busted = $state(true);
  let hitman_ids: string[] = $state([]);
  let when: BustTiming | null = $state.raw(null);
  let method: PaymentTerms = $state('cash');
  let with_bounty = $state(true);

  const sale = $derived(saleTermsOf(tournament, 'rebuy', player, with_bounty));
  const earlier = $derived(
    bustedByPlace(tournament.view.players).filter(({ place }) => (place ?? 0) > (player.place ?? 0)),
  );
  const candidates = $derived.by(() => {
    const worst_place = when?.other.place ?? player.place ?? 0;
    return tournament.by_name.rows.filter(
      (row) => row.player_id !== player.player_id && mayHaveLastedTo(worst_place, row),
    );
  });
  const is_hitman_needed = $derived(tournament.view.config.bounty?.mode === 'progressive');

  function record(override: boolean): Promise<void> {
    const bust = had_busted && { hitman_ids, before_action_id: timingInputOf(when).before_action_id };
    const input = { player_id: player.player_id, method, override, with_bounty, missed: true, ...bust };
    return sheets.closeAfter(tournament.sendWithUndo('rebuy', input));
  }
</script>

<Sheet title={t('entries.missed_rebuy.title', { name: player.name })} tall>
  <SegmentedControl
    label={t('entries.missed_rebuy.why')}
    options={[
      [true, t('entries.missed_rebuy.busted')],
      [false, t('entries.missed_rebuy.short')],
    ]}
    bind:value={had_busted}
  />
  {#if had_busted}
    <HitmanPicker
      label={is_hitman_needed ? t('bounties.knocked_out_by') : t('bounties.knocked_out_by_optional')}
      table_id={player.table_id}
      {candidates}
      bind:hitman_ids
    />
    {#if earlier.length > 0}
      <BustTimingField
        label={t('entries.missed_rebuy.when')}
        otherwise={t('entries.missed_rebuy.after_all')}
        placed={earlier}
        bind:when
      />
    {/if}
  {:else if tournament.view.config.rebuy?.bounty}
    <p class="muted">{t('entries.missed_rebuy.bounty')}</p>
  {/if}
  {#snippet footer()}
    {#if sale}
      <BountyChoice kind="rebuy" bind:with_bounty />
      <SaleFooter
        {sale}
        accounts={[accountOf(player.player_id)]}
        label={saleLabel('rebuy', sale, tournament.format)}
        disabled={had_busted && is_hitman_needed && hitman_ids.length === 0}
        onsell={() => record(sale.override)}
        bind:method
      />
    {/if}
  {/snippet}
</Sheet>
