<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import SignUpFields from './SignUpFields.svelte';

  /** With `turns_on`, the sheet opens with sign-ups taken, since the button that led here said so. */
  let { turns_on = false }: { turns_on?: boolean } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const seen = { sign_up: tournament.view.config.sign_up };
  let sign_up = $state.raw(seen.sign_up ?? (untrack(() => turns_on) ? {} : null));
</script>

<Sheet title={t('sign_ups.title')}>
  <Form
    action={t('ui.save')}
    onsubmit={() => sheets.closeAfter(tournament.save('configure', { seen, edited: { sign_up } }))}
  >
    <SignUpFields bind:sign_up />
  </Form>
</Sheet>
