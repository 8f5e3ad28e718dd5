<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';

  let { event_id = $bindable() }: { event_id: string | undefined } = $props();

  const ANY_EVENT = '';

  const session = useSession();
  const listing = fetched(() => session.watch('GET /tournaments', { query: { limit: 100 } }));
  const multi_day = fetched(() => session.watch('GET /multi-day-events', { query: { limit: 100 } }));
  /** An event of several days is offered once, as a whole, so that its tickets pay for any flight. */
  const events = $derived.by(() => {
    const events_by_day = new Map(
      multi_day.value?.items.flatMap((event) => [...event.flight_ids, event.final_id].map((id) => [id, event])),
    );
    const choices = (listing.value?.items ?? []).flatMap((row) => {
      const { id, name } = events_by_day.get(row.id) ?? row;
      return row.timing === 'now' || row.timing === 'scheduled' || id === event_id ? [[id, name] as const] : [];
    });
    return [...new Map(choices)];
  });
  const is_listed = $derived(event_id === undefined || events.some(([id]) => id === event_id));
</script>

<SelectField
  label={t('satellites.form.event')}
  options={[
    [ANY_EVENT, t('satellites.form.any_event')],
    ...events,
    ...(is_listed ? [] : [[event_id ?? ANY_EVENT, t('satellites.form.earlier_event')] as const]),
  ]}
  bind:value={() => event_id ?? ANY_EVENT, (id: string) => (event_id = id === ANY_EVENT ? undefined : id)}
/>
