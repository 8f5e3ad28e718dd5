<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { CalendarFormat } from './calendar-format.ts';
  import { StartChoice } from './start-choice.svelte.ts';
  import StartFields from './StartFields.svelte';

  /** `is_series` says that an existing series is being edited, which must go on repeating. */
  let { choice = $bindable(), is_series = false }: { choice: StartChoice; is_series?: boolean } = $props();

  const calendar = new CalendarFormat(useSession().venue);
  const { start, repeat } = $derived(choice);
  const { today } = $derived(choice.business_day);
  const status = $derived.by(() => {
    if (repeat) return calendar.repeat(repeat);
    return start ? calendar.localStart(start) : t('calendar.today');
  });
  const repeats = $derived(
    choice.kinds.map((every) => [every, calendar.days({ every, first_day: choice.day })] as const),
  );
</script>

<Collapsible title={t('calendar.when')} {status} open={is_series}>
  <StartFields
    day_label={choice.every ? t(is_series ? 'calendar.next_date' : 'calendar.first_date') : undefined}
    is_optional={choice.every === null && choice.day === today}
    bind:choice
  />
  <SelectField
    label={t('calendar.repeats')}
    options={is_series ? repeats : [[null, t('calendar.does_not_repeat')], ...repeats]}
    bind:value={choice.every}
  />
  {#if choice.every}
    <TextField
      type="date"
      label={t('calendar.last_date')}
      hint={t('calendar.last_date_hint')}
      required={false}
      min={choice.day}
      bind:value={() => choice.last_day, (day) => (choice.last_day = day ?? '')}
    />
  {/if}
  {#if start && !is_series}
    <Button kind="bare" tone="accent" onclick={() => (choice = new StartChoice(choice.business_day))}>
      {t('calendar.clear_the_date')}
    </Button>
  {/if}
</Collapsible>
