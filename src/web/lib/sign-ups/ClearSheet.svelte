<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useSignUps } from './sign-up-list.svelte.ts';

  /** Names that come closer together than this are taken to be one flood. */
  const FLOOD_GAP_MS = 10 * 60_000;
  const MAX_NAMED = 8;

  const tournament = useTournament();
  const list = useSignUps();
  const sheets = useSheets();
  const { date, time } = $derived(tournament.format);
  const typed = $derived(list.items.filter(({ is_clearable }) => is_clearable).sort((a, b) => a.at_ms - b.at_ms));
  const starts = $derived(typed.filter(({ at_ms }, index) => at_ms !== typed[index - 1]?.at_ms));

  let since_ms = $state(
    untrack(
      () => typed.findLast(({ at_ms }, index) => at_ms - (typed[index - 1]?.at_ms ?? 0) > FLOOD_GAP_MS)?.at_ms ?? 0,
    ),
  );
  const going = $derived(typed.filter(({ at_ms }) => at_ms >= since_ms).map(({ name }) => name));
</script>

<Sheet title={t('sign_ups.clear.title')}>
  <Form
    action={t('sign_ups.clear.action', { count: going.length })}
    editors="admin"
    disabled={going.length === 0}
    onsubmit={() => sheets.closeAfter(tournament.sendWithUndo('sign-up/clear', { since_ms }))}
  >
    <SelectField
      label={t('sign_ups.clear.from')}
      hint={t('sign_ups.clear.kept', { count: list.items.length - going.length })}
      options={starts.map(({ name, at_ms }) => [at_ms, `${name} · ${date(at_ms)} ${time(at_ms)}`] as const)}
      bind:value={since_ms}
    />
    <p class="small wrap">
      {t('sign_ups.clear.going', {
        names: going.slice(0, MAX_NAMED).join(', '),
        more: Math.max(0, going.length - MAX_NAMED),
      })}
    </p>
  </Form>
</Sheet>
