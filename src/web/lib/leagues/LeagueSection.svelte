<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import type { Config } from '#rules/settings/config.ts';
  import FormulaPicker from './FormulaPicker.svelte';
  import { defaultFormulaOf } from './default-formula.ts';

  let { config = $bindable() }: { config: Config } = $props();

  const session = useSession();
  const leagues = fetched(() => session.watch('GET /leagues'));
  const seasons = $derived(
    new Map(
      leagues.value?.items.flatMap(({ name, seasons }) =>
        seasons.map((season) => [season.id, `${name} · ${season.name}`]),
      ),
    ),
  );
  const season_name = $derived(config.season_id ? (seasons.get(config.season_id) ?? '') : t('ui.none'));
  const lacks_points = $derived(
    config.season_id !== null && !config.points_formula.trim() && config.buy_in.points === 0,
  );

  /**
   * Picks the season, and fills in a formula if there is none. Without one, every player would come first with no
   * points.
   */
  async function join(season_id: string | null): Promise<void> {
    config.season_id = season_id;
    if (!season_id || !lacks_points) return;
    const formula = await defaultFormulaOf(session, season_id);
    if (formula) fillInFormula(season_id, formula);
  }

  /** The TD may have chosen something else while the formula was being looked up. */
  function fillInFormula(season_id: string, formula: string): void {
    if (config.season_id === season_id && lacks_points) config.points_formula = formula;
  }
</script>

<Collapsible
  title={t('league_form.league')}
  status={lacks_points
    ? t('league_form.season_without_points', { season: season_name })
    : config.counts_double
      ? t('league_form.season_doubled', { season: season_name })
      : season_name}
>
  {#if leagues.value}<SelectField
      label={t('league_form.season')}
      options={[[null, t('ui.none')], ...seasons]}
      bind:value={() => config.season_id, (id: string | null) => void join(id)}
    />{/if}
  <FormulaPicker bind:text={config.points_formula} />
  {#if config.season_id || config.counts_double}<TickLine
      title={t('league_form.counts_double')}
      bind:is_ticked={config.counts_double}
    />{/if}
</Collapsible>
