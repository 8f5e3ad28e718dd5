<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  let { player }: { player: PlayerRow } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  let disqualified = $state(false);
  let chips = $state(untrack(() => player.chips ?? player.chips_bought));

  function takeOut(): Promise<void> {
    return sheets.closeAfter(tournament.sendWithUndo('forfeit', { player_id: player.player_id, chips, disqualified }));
  }
</script>

<Sheet title={t('entries.forfeit.title', { name: player.name })}>
  <Form action={disqualified ? t('entries.forfeit.disqualify') : t('entries.forfeit.record')} onsubmit={takeOut}>
    <SegmentedControl
      label={t('entries.forfeit.why')}
      options={[
        [false, t('entries.forfeit.forfeits')],
        [true, t('entries.forfeit.is_disqualified')],
      ]}
      bind:value={disqualified}
    />
    <ParsedField label={t('entries.forfeit.chips')} parser={wholeNumber(0, MAX_CHIPS)} bind:value={chips} />
    <p class="small muted">
      {disqualified && tournament.view.satellite
        ? t('entries.forfeit.takes_last_place')
        : t('entries.forfeit.takes_next_place')}
      {#if disqualified}{t('entries.forfeit.no_way_back')}{/if}
      {#if player.bounty > 0}{t('entries.forfeit.bounty', { amount: tournament.format.money(player.bounty) })}{/if}
    </p>
  </Form>
</Sheet>
