<script lang="ts">
  import Share2 from '@lucide/svelte/icons/share-2';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import ClubLinkSheet from './ClubLinkSheet.svelte';

  const session = useSession();
  const sheets = useSheets();
  const club_page = fetched(() => session.watch('GET /club-page'));
</script>

{#if club_page.value?.key || session.may('floor')}
  <Button kind="bare" tone="accent" icon={Share2} onclick={() => sheets.open(ClubLinkSheet, {})}>
    {t('club_link.title')}
  </Button>
{/if}
