<script lang="ts">
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { LATEST_DAY_END_HOUR } from '#rules/core/limits.ts';
  import { writeHour } from './report-range.ts';

  let { ends_at_hour }: { ends_at_hour: number } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const first_hour = untrack(() => ends_at_hour);
  let chosen = $state(first_hour);
  const options = Array.from(
    { length: LATEST_DAY_END_HOUR + 1 },
    (_, hour) => [hour, writeHour(hour, session.venue.locale)] as const,
  );

  async function change(from: number, to: number): Promise<boolean> {
    const saved = await session.save('PUT /venue/business-day', {
      seen: { ends_at_hour: from },
      edited: { ends_at_hour: to },
    });
    if (!saved) return false;
    const hour = saved.after.ends_at_hour;
    const undo = { label: t('reports.change_back'), run: () => change(hour, from) };
    toasts.show(
      'success',
      t('reports.day_ends', { time: writeHour(hour, session.venue.locale) }),
      hour === from ? [] : [undo],
    );
    return true;
  }
</script>

<Sheet title={t('report.column.day')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(change(first_hour, chosen))}>
    <SelectField label={t('reports.ends_at')} hint={t('reports.ends_at_hint')} {options} bind:value={chosen} />
  </Form>
</Sheet>
