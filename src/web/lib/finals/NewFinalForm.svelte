<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
  import StartFields from '#lib/calendar/StartFields.svelte';
  import { pageOfSeason, type SeasonView } from '#lib/leagues/season.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { amountIn, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
  import { addDays } from '#rules/calendar/days.ts';
  import { present } from '#rules/core/assert.ts';
  import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';
  import { finalBuyIn } from '#rules/finals/final-config.ts';
  import { DEFAULT_STACK_FORMULA } from '#rules/finals/stacks.ts';
  import { MAX_FINALISTS } from '#rules/leagues/scoring.ts';
  import { totalRake } from '#rules/money/rake.ts';
  import { FinalDraft } from './final-draft.svelte.ts';
  import FinalistFields from './FinalistFields.svelte';
  import StackFormulaField from './StackFormulaField.svelte';

  interface Props {
    season: SeasonView;
    templates: ReplyTo<'GET /templates'>['items'];
    business_day: ReplyTo<'GET /venue/business-day'>;
  }

  let { season, templates, business_day }: Props = $props();

  const session = useSession();
  const toasts = useToasts();
  // The templates were read in this currency, whatever another device changes it to while the form is open.
  const { currency, money } = session.format;

  let template_id = $state(
    untrack(
      () =>
        (
          templates.find(({ league_id }) => league_id === season.league_id) ??
          templates.find(({ id }) => id === 'standard') ??
          templates[0]
        )?.id ?? '',
    ),
  );
  const { config } = $derived(
    present(
      templates.find(({ id }) => id === template_id),
      'the template',
    ),
  );
  let name = $state(
    untrack(() =>
      t('final.default_name', { league: season.league_name, season: season.name }).slice(0, MAX_NAME_LENGTH),
    ),
  );
  const calendar = new CalendarFormat(session.venue);
  const { today } = $derived(business_day);
  /** The latest comes first. */
  const to_play = $derived(season.tournaments.filter(({ status }) => status !== 'completed' && status !== 'cancelled'));
  const last_night = $derived(to_play[0] && calendar.localTimeOf(to_play[0].at_ms));
  let start = $state.raw(untrack(firstStart));
  let typed_price: number | null = $state(null);
  let pays_reserve = $state(true);
  const draft = new FinalDraft(
    () => season,
    () => config,
  );

  const buy_in = $derived(finalBuyIn(config.buy_in, typed_price ?? config.buy_in.price));
  const set_aside = $derived(totalRake(buy_in.rake) + buy_in.bounty);
  const { held, paid } = $derived(season.reserve.find((one) => one.currency === currency) ?? { held: 0, paid: 0 });
  const price_hint = $derived.by(() => {
    if (set_aside > 0) return t('final.to_the_pool', { amount: money(buy_in.price - set_aside) });
    const has_prizes = buy_in.price > 0 || (pays_reserve && held > paid) || Boolean(config.guarantee);
    return has_prizes ? undefined : t('final.no_prizes');
  });

  /** A final is a week after the last night that is still to play, or else now. */
  function firstStart(): StartChoice {
    const choice = new StartChoice(business_day, { day: today, time: '' });
    if (last_night && last_night.day >= today) choice.day = addDays(last_night.day, 7);
    return choice;
  }

  async function takeBack(id: string, season_id: string): Promise<void> {
    const final = session.shown_tournament;
    if (final?.id === id && (await final.cancel())) await goto(pageOfSeason(season_id));
  }

  async function create(): Promise<void> {
    const starts_at_local = start.start ?? undefined;
    const body = { name, template_id, starts_at_local, price: buy_in.price, currency, pays_reserve, ...draft.input };
    const created = await session.write('POST /seasons/{id}/final', { id: season.id, body });
    if (!created) return;
    const [{ id }, season_id] = [created, season.id];
    await goto(resolve('/(staff)/t/[id]', { id }));
    toasts.show('success', t('final.created', { name: body.name }), [undoAction(() => takeBack(id, season_id))]);
  }
</script>

<Form action={t('final.create')} disabled={start.has_gone_by} onsubmit={create}>
  {#if to_play.length > 0}<p class="small muted">{t('final.nights_to_play', { count: to_play.length })}</p>{/if}
  <TextField label={t('new_tournament.name')} bind:value={name} />
  <StartFields is_optional={start.day === today} bind:choice={start} />
  {#if to_play[0] && last_night && start.day < last_night.day}
    <p class="small toned" data-tone="warning">
      {t('final.before_last_night', { date: session.format.date(to_play[0].at_ms) })}
    </p>
  {/if}
  <SelectField
    label={t('new_tournament.template')}
    options={templates.map(({ id, name }) => [id, name] as const)}
    bind:value={template_id}
  />
  <div class="columns" style:--column="130px">
    <ParsedField label={t('season.finalists')} parser={wholeNumber(2, MAX_FINALISTS)} bind:value={draft.finalists} />
    <ParsedField
      label={t('final.price', { currency })}
      hint={price_hint}
      parser={amountIn(currency)}
      bind:value={() => buy_in.price, (price: number) => (typed_price = price)}
    />
  </div>
  {#if held > paid}<TickLine
      title={t('reserve.title')}
      figure={money(held - paid)}
      bind:is_ticked={pays_reserve}
    />{/if}
  <Collapsible
    title={t('final.stack_formula')}
    status={draft.stack_formula === DEFAULT_STACK_FORMULA ? t('final.usual_formula') : t('final.own_formula')}
  >
    <StackFormulaField bind:text={draft.stack_formula} />
  </Collapsible>
  <FinalistFields {draft} />
</Form>
