<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';

  let { is_private = $bindable() }: { is_private: boolean } = $props();

  const session = useSession();
  const club_page = fetched(() => session.watch('GET /club-page'));
</script>

<!-- A venue that has never asked for the club's link has no page to keep a game off. -->
{#if club_page.value?.key}
  <Collapsible title={t('club_link.title')} status={t('club_link.private_status', { is_private })}>
    <TickLine title={t('club_link.private')} bind:is_ticked={is_private} />
  </Collapsible>
{/if}
