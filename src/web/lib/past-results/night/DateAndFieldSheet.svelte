<script lang="ts">
  import { untrack } from 'svelte';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';
  import { MAX_PLAYERS } from '#rules/core/limits.ts';
  import type { PastNightView } from '#rules/views/past-results/past-night-view.ts';
  import type { StaffView } from '#rules/views/tournament/staff-view.ts';
  import { nullIfEmpty } from './figure-parsers.ts';

  let { view, night }: { view: StaffView; night: PastNightView } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const before = untrack(() => ({
    day: new CalendarFormat(session.venue).localTimeOf(view.date_ms).day,
    field_size: night.field_size,
  }));
  const edited = $state({ ...before });

  /** Only what was edited is sent, so that another device's change to the other value stands. */
  function step(text: string, { day, field_size }: typeof before): UndoableStep {
    const correction = {
      id: view.id,
      ...(edited.day !== before.day && { day }),
      ...(edited.field_size !== before.field_size && { field_size }),
    };
    return { text, run: () => session.write('POST /imports/results/correct', { body: { nights: [correction] } }) };
  }

  async function save(): Promise<boolean> {
    if (edited.day === before.day && edited.field_size === before.field_size) return true;
    return runWithUndo(toasts, step(t('past_night.saved'), edited), step(t('past_night.put_back'), before));
  }
</script>

<Sheet title={t('past_night.date_and_field')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(save())}>
    <TextField label={t('results_import.column.date')} type="date" bind:value={edited.day} />
    <ParsedField
      label={t('results_import.column.field_size')}
      hint={t('past_night.empty_is_unknown')}
      parser={nullIfEmpty(wholeNumber(1, MAX_PLAYERS))}
      bind:value={edited.field_size}
    />
  </Form>
</Sheet>
