<script lang="ts">
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { amountIn } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import { ShiftEdit } from './shift-edit.svelte.ts';

  let { shift }: { shift: ShiftView } = $props();

  const session = useSession();
  const sheets = useSheets();
  const edit = untrack(() => new ShiftEdit(session, shift));

  const currency = edit.shift.money[0]?.currency ?? session.venue.currency;
  let float = $state(edit.shift.money[0]?.float ?? 0);

  function save(): Promise<boolean> {
    return edit.send('POST /shifts/{id}/correct-float', { float }, t('tills.correct_float'));
  }
</script>

<Sheet title={t('tills.correct_float')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(save())}>
    <ParsedField
      first
      label={t('tills.float_in', { currency })}
      hint={t('tills.float_hint')}
      parser={amountIn(currency)}
      bind:value={float}
    />
  </Form>
</Sheet>
