<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';

  let { event_id = $bindable() }: { event_id: string | undefined } = $props();

  const ANY_EVENT = '';

  const session = useSession();
  const listing = fetched(() => session.watch('GET /tournaments', { query: { limit: 100 } }));
  const events = $derived(
    (listing.value?.items ?? [])
      .filter(({ id, timing }) => timing === 'now' || timing === 'scheduled' || id === event_id)
      .map(({ id, name }) => [id, name] as const),
  );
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
