<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import HitmenSheet from './HitmenSheet.svelte';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const statement = fetched(() => tournament.read('GET /tournaments/{id}/players/{player_id}', { player_id }));
  const knockout = $derived(statement.value?.knockouts.findLast((one) => one.player_id === player_id));
  const names = $derived(knockout?.hitmen.map((one) => tournament.floor.player(one.player_id)?.name ?? '') ?? []);
</script>

<!-- The line is there before its names have come, so that the lines below it don't move. -->
<MenuLine
  icon={Crosshair}
  title={names.length > 0 ? t('bounties.busted_by', { names }) : t('bounties.name_hitman')}
  detail={t('bounties.hitmen_hint')}
  onclick={() => knockout && sheets.open(HitmenSheet, { knockout })}
/>
