<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { CHIP_COUNT } from './chip-count-parser.ts';

  const tournament = useTournament();
  const sheets = useSheets();
  let chips = $state(tournament.view.chips_in_play);

  function save(): Promise<void> {
    return sheets.closeAfter(
      tournament.sendWithUndo('correct-chips', { chips: chips - tournament.view.chips_in_play }),
    );
  }
</script>

<Sheet title={t('chips.in_play')}>
  <Form action={t('chips.save_count')} onsubmit={save}>
    <ParsedField label={t('chips.counted')} first parser={CHIP_COUNT} bind:value={chips} />
  </Form>
</Sheet>
