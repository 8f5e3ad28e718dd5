<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TicketList from './TicketList.svelte';

  let { player_id }: { player_id: string } = $props();

  const session = useSession();
  const found = fetched(() => session.watch('GET /players/{id}/tickets', { id: player_id }));
</script>

{#if found.value?.items.length}
  <section class="card stack" style:--gap="var(--space-2)" aria-label={t('tickets.title')}>
    <h2 class="eyebrow">{t('tickets.title')}</h2>
    <TicketList tickets={found.value.items} of_one_player />
  </section>
{/if}
