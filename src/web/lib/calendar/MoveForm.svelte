<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { isSame } from '#rules/core/equality.ts';
  import type { LocalTime } from '#rules/calendar/schedule.ts';
  import { CalendarFormat } from './calendar-format.ts';
  import type { SeriesDate } from './series-changes.ts';
  import { StartChoice } from './start-choice.svelte.ts';
  import StartFields from './StartFields.svelte';

  interface Props {
    starts_at_ms: number | null;
    signed_up: number;
    /** These are the other dates of the game's series. */
    other_dates: SeriesDate[];
    onmove: (to: LocalTime) => unknown;
  }

  let { starts_at_ms, signed_up, other_dates, onmove }: Props = $props();

  /** With the box out of reach, no date is taken to have gone by, so that a move can still wait to be sent. */
  const UNKNOWN_DAY = { today: '', ends_at_hour: 0 };

  const session = useSession();
  const calendar = new CalendarFormat(session.venue);
  let business_day: StartChoice['business_day'] | undefined = $state.raw();
  void session.read('GET /venue/business-day').then((reply) => (business_day = reply ?? UNKNOWN_DAY));
  // The prop is read afresh with every change to the series, and the fields must keep what has been typed.
  const before_ms = $derived(starts_at_ms);
  const before = $derived(
    before_ms === null ? { day: business_day?.today ?? '', time: '' } : calendar.localTimeOf(before_ms),
  );
  let choice = $derived(business_day && new StartChoice(business_day, before));
  const is_day_taken = $derived(
    other_dates.some((date) => !date.is_skipped && calendar.localTimeOf(date.starts_at_ms).day === choice?.day),
  );
</script>

{#if choice}
  {const is_changed = $derived(!isSame(choice.start, before))}
  <Form
    action={t('calendar.move')}
    disabled={choice.has_gone_by || !is_changed}
    onsubmit={() => choice?.start && onmove(choice.start)}
  >
    <StartFields bind:choice />
    {#if is_day_taken}<p class="small toned" data-tone="warning" role="status">{t('calendar.day_is_taken')}</p>{/if}
    {#if is_changed && signed_up > 0}<p class="small muted">{t('calendar.tell_of_move', { count: signed_up })}</p>{/if}
  </Form>
{:else}
  <Skeleton heights={[70, 48]} />
{/if}
