<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';

  const session = useSession();
  const club_page = fetched(async () => (session.may('admin') ? session.watch('GET /club-page') : null));
</script>

{#if club_page.value}
  {const { shows_prizes } = $derived(club_page.value)}
  <Choice
    ticks
    bare
    title={t('sharing.show_prizes')}
    chosen={shows_prizes}
    onclick={() => session.write('PUT /club-page', { body: { shows_prizes: !shows_prizes } })}
  />
{/if}
