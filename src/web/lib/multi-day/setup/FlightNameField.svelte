<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { MAX_FLIGHT_NAME_LENGTH } from '#rules/core/limits.ts';

  let { name = $bindable(), is_repeated }: { name: string; is_repeated: boolean } = $props();
</script>

<TextField
  label={t('multi_day.flight_name')}
  maxlength={MAX_FLIGHT_NAME_LENGTH}
  error={is_repeated ? t('multi_day.flight_name_taken') : undefined}
  bind:value={() => name, (typed) => (name = typed ?? '')}
/>
