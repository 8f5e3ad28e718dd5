<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import RecordList from './RecordList.svelte';

  const session = useSession();
  const records = fetched(() => session.watch('GET /records'));
</script>

{#if records.value?.items.length}
  <div class="card folding">
    <Collapsible title={t('records.title')}>
      <RecordList records={records.value.items} venue={session.venue} />
    </Collapsible>
  </div>
{/if}
