<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import type { StartChoice } from './start-choice.svelte.ts';

  interface Props {
    choice: StartChoice;
    day_label?: string;
    is_optional?: boolean;
  }

  let { choice = $bindable(), day_label = t('calendar.date'), is_optional = false }: Props = $props();

  const LAST_DAY = '2199-12-31';
</script>

<div class="columns" style:--column="150px">
  <TextField
    type="date"
    label={day_label}
    min={choice.time ? choice.business_day.today : undefined}
    max={LAST_DAY}
    error={choice.has_gone_by ? t('calendar.has_gone_by') : undefined}
    bind:value={() => choice.day, (day) => (choice.day = day ?? '')}
  />
  <TextField
    type="time"
    label={t('calendar.time')}
    required={!is_optional}
    bind:value={() => choice.time, (time) => (choice.time = time ?? '')}
  />
</div>
