<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { SEASON_VARIABLE_NAMES } from '#rules/formulas/variables.ts';
  import { TIE_BREAKS } from '#rules/leagues/scoring.ts';
  import FormulaField from '#lib/formulas/FormulaField.svelte';
  import SeasonExtras from './SeasonExtras.svelte';
  import type { SeasonView } from './season.ts';

  let { season, onsaved }: { season: SeasonView; onsaved: () => void } = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const { id, league_id, ...before } = untrack(() => season);
  let { league_name } = before;
  const names = $state({ league: before.league_name, season: before.name });
  let rules = $state(structuredClone(before.rules));

  async function save(): Promise<boolean> {
    const is_named =
      names.league === league_name ||
      (await session.save('PUT /leagues/{id}', {
        id: league_id,
        seen: { name: league_name },
        edited: { name: names.league },
      }));
    if (!is_named) return false;
    league_name = names.league;
    // A formula that was half typed and then given up on must not stop the rest.
    const formula = rules.scoring === 'formula' ? rules.formula : before.rules.formula;
    const seen = { name: before.name, rules: before.rules };
    const edited = { name: names.season, rules: { ...rules, formula } };
    const saved = await session.save('PUT /seasons/{id}', { id, seen, edited });
    onsaved();
    return saved !== null;
  }

  async function remove(): Promise<void> {
    const removed = { league: league_name, season: before.name };
    const is_removed = await runWithUndo(
      toasts,
      { text: t('season.removed', removed), run: () => session.write('DELETE /seasons/{id}', { id }) },
      { text: t('season.restored', removed), run: () => session.write('POST /seasons/{id}/restore', { id }) },
    );
    if (is_removed) await goto(resolve('/(staff)/(venue)/leagues'));
  }
</script>

<Sheet title={t('season.rules')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(save())}>
    <div class="columns" style:--column="120px">
      <TextField label={t('season.league')} bind:value={names.league} />
      <TextField label={t('season.season')} bind:value={names.season} />
    </div>
    <SegmentedControl
      label={t('season.scoring')}
      options={[
        ['sum', t('season.sum')],
        ['best', t('season.best_of')],
        ['average', t('season.average')],
        ['formula', t('season.formula')],
      ]}
      bind:value={rules.scoring}
    />
    {#if rules.scoring === 'formula'}
      <FormulaField names={SEASON_VARIABLE_NAMES} hint={t('season.formula_hint')} bind:text={rules.formula} />
    {/if}
    <div class="columns" style:--column="120px">
      {#if rules.scoring === 'best'}<ParsedField
          label={t('season.nights_that_count')}
          parser={wholeNumber(1, 1000)}
          bind:value={rules.best_count}
        />{/if}
      <ParsedField
        label={t('season.nights_needed_to_rank')}
        parser={wholeNumber(0, 1000)}
        bind:value={rules.min_nights}
      />
    </div>
    <SeasonExtras bind:rules />
    {#if session.uses_membership || before.rules.members_only}
      <SegmentedControl
        label={t('membership.who_is_ranked')}
        options={[
          [false, t('membership.rank_everyone')],
          [true, t('standings.members_only')],
        ]}
        bind:value={() => rules.members_only ?? false, (members_only: boolean) => (rules.members_only = members_only)}
      />
    {/if}
    <ChoiceGroup label={t('season.tie_breaks_in_order')}>
      {#each TIE_BREAKS as key (key)}
        {const position = $derived(rules.tie_breaks.indexOf(key) + 1)}
        <Choice
          title={t(`season.tie_break.${key}`)}
          mark={position || undefined}
          chosen={position > 0}
          onclick={() => (position ? rules.tie_breaks.splice(position - 1, 1) : rules.tie_breaks.push(key))}
        />
      {/each}
    </ChoiceGroup>
    {#if before.tournaments.length === 0 && session.may('admin')}<Button kind="bare" tone="danger" onclick={remove}>
        {t('season.remove_this_season')}
      </Button>{/if}
  </Form>
</Sheet>
