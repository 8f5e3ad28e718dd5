<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';

  let { is_private = $bindable(), takes_sign_ups }: { is_private: boolean; takes_sign_ups: boolean } = $props();

  const session = useSession();
  const club_page = fetched(() => session.watch('GET /club-page'));
</script>

<!-- With no club's page, a game is listed only on personal links, and only if it takes sign-ups. -->
{#if club_page.value?.key || takes_sign_ups}
  <Collapsible
    title={club_page.value?.key ? t('club_link.title') : t('club_link.personal_links')}
    status={t('club_link.private_status', { is_private })}
  >
    <TickLine title={t('club_link.private')} bind:is_ticked={is_private} />
  </Collapsible>
{/if}
