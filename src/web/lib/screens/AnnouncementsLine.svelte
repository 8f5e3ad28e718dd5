<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { announcementsAt } from '#rules/screens/active-notices.ts';
  import AnnounceSheet from './AnnounceSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const showing = $derived(announcementsAt(tournament.view.notices, tournament.clock.server_time_ms));
</script>

<!-- The TD seldom looks at a TV, and would forget an announcement that has no end. -->
{#if tournament.may_act && showing.length > 0}
  <div class="card lines wrap">
    <MenuLine
      icon={Megaphone}
      title={t('announce.on_the_screens', { count: showing.length })}
      detail={showing.at(-1)?.text}
      onclick={() => sheets.open(AnnounceSheet, {})}
    />
  </div>
{/if}
