<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';

  let { time = $bindable(), required = false }: { time: string | null; required?: boolean } = $props();
</script>

<TextField
  type="time"
  label={t('finish_time.field')}
  {required}
  bind:value={() => time ?? '', (typed) => (time = typed ? typed : null)}
/>
