<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import { describeRound } from '#lib/public/round-name.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import type { ShootoutProgress } from '#rules/views/shootouts/progress.ts';

  let { shootout }: { shootout: ShootoutProgress } = $props();

  const tournament = useTournament();
</script>

<div class="card lines">
  <MenuLine
    icon={Network}
    title={t('shootout.bracket')}
    detail={tournament.is_in_play ? describeRound(shootout) : undefined}
    href={pageOf(tournament.view, '/tables/bracket')}
  />
</div>
