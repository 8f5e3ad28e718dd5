<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Fold from '#lib/ui/Fold.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import type { Config } from '#rules/tournament/config.ts';
  import FormulaPicker from './FormulaPicker.svelte';

  let { config = $bindable() }: { config: Config } = $props();

  const session = useSession();
  const leagues = fetched(() => session.read('GET /leagues'));
  const seasons = $derived(
    new Map(
      leagues.value?.items.flatMap(({ name, seasons }) =>
        seasons.map((season) => [season.id, `${name} · ${season.name}`]),
      ),
    ),
  );
  const lacks_points = $derived(
    config.season_id !== null && !config.points_formula.trim() && config.buy_in.points === 0,
  );
</script>

<Fold
  title="League"
  status="{lacks_points ? 'No points · ' : ''}{config.season_id ? (seasons.get(config.season_id) ?? '') : 'None'}"
>
  {#if leagues.value}<SelectField
      label="Season"
      options={[[null, 'None'], ...seasons]}
      bind:value={config.season_id}
    />{/if}
  <FormulaPicker bind:text={config.points_formula} />
</Fold>
