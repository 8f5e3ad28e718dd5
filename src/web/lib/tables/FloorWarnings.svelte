<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import { listed } from '#rules/wording.ts';

  const MOST_NAMED = 6;

  const desk = useDesk();
  const nameOf = (id: string): string => desk.floor.player(id)?.name ?? '';
</script>

{#each desk.neighbours.clashes as { tournament_id, tournament_name, table_ids, player_ids } (tournament_id)}
  {const names = $derived([...table_ids.map((id) => desk.floor.tableName(id)), ...player_ids.map(nameOf)])}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title="Also in use in {tournament_name}"
    detail={listed(
      names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names,
    )}
  />
{/each}

{#each desk.view.seated_together.slice(0, MOST_NAMED) as pair (pair.join())}
  <Notice
    tone="quiet"
    icon={TriangleAlert}
    title="{listed(pair.map(nameOf))} share a table"
    detail="They are marked to be kept apart."
  />
{/each}
