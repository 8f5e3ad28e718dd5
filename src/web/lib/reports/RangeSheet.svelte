<script lang="ts">
  import Calendar from '@lucide/svelte/icons/calendar';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { addDays, monthOf, yearOf, type Day, type DayRange } from '#rules/calendar/days.ts';
  import { oneDay, writeRange } from './report-range.ts';

  let { range, today, onchoose }: { range: DayRange; today: Day; onchoose: (range: DayRange) => void } = $props();

  const LAST_DAY = '9999-12-31';

  const session = useSession();
  const sheets = useSheets();
  const seasons = fetched(() => session.read('GET /reports/seasons'));

  let from = $state(untrack(() => range.from));
  /** One day is the commonest range, so the last day follows the first until it is set. */
  let typed_to: Day | undefined = $state();
  const to = $derived(typed_to ?? (from === range.from ? range.to : from));

  const choices = $derived([
    { icon: Calendar, title: t('reports.yesterday'), ...oneDay(addDays(today, -1)) },
    { icon: Calendar, title: t('reports.last_month'), ...monthOf(today, -1) },
    { icon: Calendar, title: t('reports.last_year'), ...yearOf(today, -1) },
    ...(seasons.value?.items ?? []).map((season) => ({
      ...season,
      icon: Trophy,
      title: t('reports.season', { league: season.league_name, season: season.name }),
    })),
  ]);

  function choose({ from, to }: DayRange): void {
    const report = onchoose;
    sheets.close();
    report({ from, to });
  }
</script>

<Sheet title={t('reports.range')} tall is_edited={false}>
  <Form action={t('reports.show')} onsubmit={() => choose({ from, to })}>
    <div class="columns" style:--column="150px">
      <TextField type="date" label={t('reports.first_day')} max={LAST_DAY} bind:value={from} />
      <TextField
        type="date"
        label={t('reports.last_day')}
        min={from}
        max={LAST_DAY}
        bind:value={() => to, (day) => (typed_to = day)}
      />
    </div>
    <div class="lines">
      {#each choices as choice, index (index)}
        <MenuLine
          icon={choice.icon}
          title={choice.title}
          detail={writeRange(choice, session.venue.locale)}
          onclick={() => choose(choice)}
        />
      {/each}
    </div>
  </Form>
</Sheet>
