<script lang="ts">
  import { untrack } from 'svelte';
  import { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { nameKey } from '#rules/core/name-matching.ts';
  import DayStartFields from '../setup/DayStartFields.svelte';
  import { nextFlightName } from '../setup/flight-names.ts';
  import FlightNameField from '../setup/FlightNameField.svelte';
  import type { EventChanges, EventPage } from './event-changes.ts';

  let { event, changes }: { event: EventPage; changes: EventChanges } = $props();

  const session = useSession();
  const sheets = useSheets();
  const business_day = fetched(() => session.read('GET /venue/business-day'));
  const start = $derived(business_day.value && new StartChoice(business_day.value));
  const taken = untrack(() => event.flights.flatMap(({ name, status }) => (status === 'cancelled' ? [] : name)));
  let name = $state(nextFlightName(taken));
  const is_repeated = $derived(taken.some((each) => nameKey(each) === nameKey(name)));
</script>

<Sheet title={t('multi_day.add_flight')}>
  {#if start}
    <Form
      action={t('multi_day.add')}
      disabled={is_repeated || start.has_gone_by}
      onsubmit={() => sheets.closeAfter(changes.addFlight(event, name, start.start))}
    >
      <FlightNameField {is_repeated} bind:name />
      <DayStartFields {start} />
    </Form>
  {:else}
    <Skeleton heights={[70, 70, 48]} />
  {/if}
</Sheet>
