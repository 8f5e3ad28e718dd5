<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { isSame } from '#rules/core/equality.ts';
  import type { LocalTime } from '#rules/calendar/schedule.ts';
  import { CalendarFormat } from './calendar-format.ts';
  import { StartChoice } from './start-choice.svelte.ts';
  import StartFields from './StartFields.svelte';

  let { starts_at_ms, onmove }: { starts_at_ms: number | null; onmove: (to: LocalTime) => unknown } = $props();

  const session = useSession();
  const calendar = new CalendarFormat(session.venue);
  const business_day = fetched(() => session.read('GET /venue/business-day'));
  const before = $derived(
    starts_at_ms === null ? { ...calendar.localTimeOf(Date.now()), time: '' } : calendar.localTimeOf(starts_at_ms),
  );
  let choice = $derived(business_day.value && new StartChoice(business_day.value, before));
</script>

{#if choice}
  <Form
    action={t('calendar.move')}
    disabled={choice.has_gone_by || isSame(choice.start, before)}
    onsubmit={() => choice?.start && onmove(choice.start)}
  >
    <StartFields bind:choice />
  </Form>
{:else}
  <Skeleton heights={[70, 48]} />
{/if}
