<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { readSetupChoices, type Draft } from './setup-choices.ts';
  import SetupForm from './SetupForm.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import type { Series, SeriesChanges } from '#lib/calendar/series-changes.ts';
  import { StartChoice } from '#lib/calendar/start-choice.svelte.ts';

  let { series, changes }: { series: Series; changes: SeriesChanges } = $props();

  const sheets = useSheets();
  const session = useSession();
  const choices = fetched(() => readSetupChoices(session));
  const { name, repeat, config, currency, dates } = untrack(() => series);
  const today = $derived(choices.value?.business_day.today ?? '');
  const shown_day = $derived(dates.find(({ is_left_over, day }) => !is_left_over && day >= today)?.day ?? today);

  async function save({ name: new_name, setup, start }: Draft): Promise<void> {
    if (!start.repeat) return;
    // The form shows the next date. Unless the days were changed, the series still counts from its first.
    const is_same_days = start.day === shown_day && start.every === repeat.every;
    const new_repeat = { ...start.repeat, first_day: is_same_days ? repeat.first_day : start.day };
    const edited = { name: new_name, repeat: new_repeat, config: setup, currency };
    await sheets.closeAfter(changes.save({ name, repeat, config, currency }, edited));
  }
</script>

<Sheet title={t('series.edit_title')}>
  {#if choices.value}
    <p class="small muted">{t('series.what_an_edit_reaches')}</p>
    <SetupForm
      choices={choices.value}
      earlier={{ title: t('series.as_it_is'), name, day: repeat.first_day, config }}
      start={new StartChoice(choices.value.business_day, { day: shown_day, time: repeat.time }, repeat)}
      is_series
      action={t('series.save')}
      onsubmit={save}
    />
  {:else}
    <Skeleton heights={[150, 70, 380]} />
  {/if}
</Sheet>
