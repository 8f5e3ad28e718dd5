<script lang="ts">
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import type { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
  import StartSection from '#lib/calendar/StartSection.svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import { DaysChoice } from '#lib/multi-day/setup/days-choice.svelte.ts';
  import DaysFields from '#lib/multi-day/setup/DaysFields.svelte';
  import { TablesChoice } from '#lib/seating/layouts/tables-choice.svelte.ts';
  import TablesFields from '#lib/seating/layouts/TablesFields.svelte';
  import SignUpSection from '#lib/sign-ups/SignUpSection.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { present } from '#rules/core/assert.ts';
  import { withRoundLength } from '#rules/structure/level-edits.ts';
  import { isRound } from '#rules/structure/structure.ts';
  import { MAX_LEVEL_SECONDS } from '#rules/core/limits.ts';
  import { nameKey } from '#rules/core/name-matching.ts';
  import type { Config } from '#rules/settings/config.ts';
  import { formatOf, FORMATS, type TournamentFormat } from '#rules/settings/formats.ts';
  import FeeFields from '#lib/settings/FeeFields.svelte';
  import RulesFields from '#lib/settings/RulesFields.svelte';
  import { FORMAT_FIELDS } from './format-fields.ts';
  import FormatPicker from './FormatPicker.svelte';
  import type { Draft, EarlierSetup, SetupChoices } from './setup-choices.ts';
  import { suggestedName } from './suggested-name.ts';

  interface Props {
    choices: SetupChoices;
    earlier: EarlierSetup | null;
    start: StartChoice;
    /** These are the names of the tournaments that are on now. */
    taken_names?: string[];
    /** An existing series is being edited, so the form opens with `earlier` chosen, and keeps its name with any template. */
    is_series?: boolean;
    action: string;
    onsubmit: (draft: Draft) => Promise<void>;
  }

  let { choices, earlier, start: given, taken_names = [], is_series = false, action, onsubmit }: Props = $props();

  let start = $derived(given);
  const session = useSession();
  // The templates were read in this currency, whatever another device changes it to while the form is open.
  const { format } = session;
  const { rounding_unit } = session.venue;
  const { template_id } = useDevice();

  const calendar = new CalendarFormat(session.venue);

  function editableCopy({ config }: { config: Config }): Config {
    const copy = $state(structuredClone(config));
    copy.payouts.rounding_unit ??= rounding_unit;
    return copy;
  }

  function roundMinutes({ config }: { config: Config }): number {
    return Math.ceil((config.levels.find(isRound)?.duration_seconds ?? 60) / 60);
  }

  function summaryOf(source: { config: Config }): string {
    const chips = format.number(source.config.buy_in.chips);
    return t('new_tournament.template_summary', { minutes: roundMinutes(source), chips });
  }

  const isTaken = (name: string): boolean =>
    !first_start.is_for_later && taken_names.some((taken) => nameKey(taken) === nameKey(name));

  function freeName(stem: string): string {
    let name = stem;
    for (let number = 2; isTaken(name); number++) name = t('new_tournament.numbered_name', { number, name: stem });
    return name;
  }

  let wants_earlier = $derived(is_series);
  const chosen_earlier = $derived(wants_earlier ? earlier : null);
  const { layouts, in_use } = $derived(choices);
  const formats = $derived(
    FORMATS.filter(
      (each) =>
        !(is_series && each === 'multi_day') && choices.templates.some(({ config }) => formatOf(config) === each),
    ),
  );
  // The form opens on the first format, and not the last one used, so that a festival adds no tap to the next plain night.
  let picked_format = $derived(formats[0] ?? 'regular');
  const chosen_format = $derived(chosen_earlier ? formatOf(chosen_earlier.config) : picked_format);
  const templates = $derived(choices.templates.filter(({ config }) => formatOf(config) === chosen_format));
  let picked_id = $state(template_id.value);
  const source = $derived(
    present(
      chosen_earlier ??
        templates.find(({ id }) => id === picked_id) ??
        templates.find(({ id }) => id === template_id.value) ??
        templates[0],
      'a template',
    ),
  );
  const event_days = $derived(new DaysChoice(given.business_day));
  const days = $derived(chosen_format === 'multi_day' ? event_days : null);
  const first_start = $derived(days?.flights[0]?.start ?? start);
  const KeyFields = $derived(FORMAT_FIELDS[chosen_format]);

  function suggestName(): string {
    if (days) return source.name;
    const day = start.start?.day ?? start.business_day.today;
    const named = is_series ? earlier : chosen_earlier;
    if (!named) return suggestedName(source.name, Date.parse(day), 'UTC');
    return named.name.replace(calendar.weekday(named.day), calendar.weekday(day));
  }

  let typed_name: string | null = $state(null);
  const name = $derived(typed_name ?? freeName(suggestName()));
  // Picking another template fills these in afresh.
  let config = $derived(editableCopy(source));
  let minutes = $derived(roundMinutes(source));
  // The tables are the room's, so they stay as typed, unless they come from an earlier night.
  const earlier_tables = $derived((is_series ? earlier : chosen_earlier)?.config.tables);
  let choice = $derived(
    new TablesChoice(
      layouts,
      () => (first_start.is_for_later ? [] : in_use),
      choices.templates[0]?.config.tables ?? [],
      earlier_tables,
    ),
  );

  function chooseTemplate(id: string): void {
    if (chosen_format === 'regular') template_id.value = id;
    picked_id = id;
    chooseFormat(chosen_format);
  }

  function chooseFormat(chosen: TournamentFormat): void {
    picked_format = chosen;
    wants_earlier = false;
  }

  function submit(): Promise<void> {
    const setup = {
      ...$state.snapshot(config),
      tables: choice.tables,
      // A template's rounds may differ in length, and the field shows only the first.
      levels: minutes === roundMinutes(source) ? config.levels : withRoundLength(config.levels, minutes * 60),
    };
    const has_usual_tables =
      !choice.layout && choice.count === undefined && choice.seats === source.config.tables[0]?.seats;
    return onsubmit({ name, setup, start, days, has_usual_tables, currency: format.currency });
  }
</script>

<Form {action} disabled={days ? days.has_faults : start.has_gone_by} onsubmit={submit}>
  {#if formats.length > 1}<FormatPicker {formats} bind:value={() => chosen_format, chooseFormat} />{/if}
  <ChoiceGroup label={t('new_tournament.template')}>
    {#if earlier}
      <div class="earlier">
        <Choice
          title={earlier.title}
          detail={earlier.detail ?? summaryOf(earlier)}
          chosen={wants_earlier}
          onclick={() => (wants_earlier = true)}
        />
      </div>
    {/if}
    {#each templates as each (each.id)}
      <Choice
        title={each.name}
        detail={summaryOf(each)}
        chosen={each === source}
        onclick={() => chooseTemplate(each.id)}
      />
    {/each}
  </ChoiceGroup>
  <TextField
    label={t('new_tournament.name')}
    hint={isTaken(name) ? t('new_tournament.name_taken') : undefined}
    bind:value={() => name, (typed) => (typed_name = typed ?? '')}
  />
  {#if days}
    <!-- An event's own fields fill a screen, and would push the price out of sight. -->
    <FeeFields label={t('entry_form.buy_in')} currency={format.currency} bind:fee={config.buy_in} />
    <div class="when"><DaysFields {days} /></div>{/if}
  {#if KeyFields}<KeyFields {format} bind:config />{/if}
  <div class="when">
    {#if !days}<StartSection {is_series} bind:choice={start} />{/if}
    <!-- A game that is played at once has no use for sign-ups, so a home game is not shown them. -->
    {#if days || start.start !== null || source.config.sign_up || config.sign_up}<SignUpSection
        bind:sign_up={config.sign_up}
      />{/if}
  </div>
  <div class="columns" style:--column="88px">
    <ParsedField
      label={t('new_tournament.level_minutes')}
      parser={wholeNumber(1, MAX_LEVEL_SECONDS / 60)}
      bind:value={minutes}
    />
    <!-- A shootout's draws make the tables that they need. -->
    {#if !config.shootout}<TablesFields bind:choice />{/if}
  </div>
  <RulesFields {format} has_sign_ups={false} has_format={false} has_buy_in={!days} bind:config />
</Form>

<style>
  .earlier {
    grid-column: 1 / -1;
  }
  .when {
    border-bottom: 1px solid var(--line);
  }
</style>
