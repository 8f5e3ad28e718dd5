<script lang="ts">
  import { send } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { t } from '#lib/text/club.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import RecordList from './RecordList.svelte';

  let { key, venue }: { key: string; venue: { locale: string; time_zone: string } } = $props();

  const records = fetched(async () => {
    const reply = await send('GET /club/{key}/records', { key });
    return reply instanceof Refusal ? null : reply.items;
  });
</script>

{#if records.value?.length}
  <section class="stack">
    <h2 class="eyebrow">{t('records.title')}</h2>
    <div class="card"><RecordList records={records.value} {venue} /></div>
  </section>
{/if}

<style>
  div {
    padding-block: var(--space-1);
  }
</style>
