<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  let { player_id }: { player_id: string } = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const leagues = fetched(() => session.watch('GET /leagues'));

  const { league, config, started_at_ms } = $derived(tournament.view);
  const season = $derived(
    leagues.value?.items.flatMap(({ seasons }) => seasons).find(({ id }) => id === config.season_id),
  );
  /** The view has the points with any doubling, and the command takes them without. */
  const points = $derived(
    league.bounty ? league.bounty.points / (league.counts_double ? 2 : 1) : season?.rules.points_bounty?.points,
  );
  const carrier_ids = $derived(league.bounty?.carriers.map((carrier) => carrier.player_id) ?? []);
  const is_carrier = $derived(carrier_ids.includes(player_id));
  const player_ids = $derived(is_carrier ? carrier_ids.filter((id) => id !== player_id) : [player_id]);
</script>

{#if points && started_at_ms !== null}
  <Button
    icon={Crosshair}
    onclick={() => sheets.closeAfter(tournament.sendWithUndo('points-bounty', { player_ids, points }))}
  >
    {is_carrier ? t('points_bounty.take_off') : t('points_bounty.move_here')}
  </Button>
{/if}
