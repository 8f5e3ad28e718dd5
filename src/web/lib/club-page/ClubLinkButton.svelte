<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ClubLinkSheet from './ClubLinkSheet.svelte';

  let { has_scheduled_games }: { has_scheduled_games: boolean } = $props();

  const session = useSession();
  const sheets = useSheets();
  const club_page = fetched(() => session.watch('GET /club-page'));
</script>

<!-- A venue that schedules nothing and has no page finds this in the menu alone. -->
{#if club_page.value?.key || (has_scheduled_games && session.may('floor'))}
  <Button kind="bare" icon={Share2} label={t('club_link.title')} onclick={() => sheets.open(ClubLinkSheet, {})} />
{/if}
