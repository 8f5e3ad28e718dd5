<script lang="ts">
  import type { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
  import StartFields from '#lib/calendar/StartFields.svelte';

  let { start }: { start: StartChoice } = $props();

  let choice = $derived(start);
</script>

<StartFields is_optional={choice.day === choice.business_day.today} bind:choice />
