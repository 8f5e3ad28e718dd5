<script lang="ts">
  import { CalendarFormat } from '#lib/calendar/calendar-format.ts';
  import PrivacySection from '#lib/club-page/PrivacySection.svelte';
  import { describeDeduction } from '#lib/deductions/deduction-text.ts';
  import FinishTimeField from '#lib/finish-time/FinishTimeField.svelte';
  import { compactNumber, type Format } from '#lib/format.ts';
  import LeagueSection from '#lib/leagues/LeagueSection.svelte';
  import FlightsSection from '#lib/multi-day/setup/FlightsSection.svelte';
  import { describeTicketTerms } from '#lib/satellites/ticket-terms-text.ts';
  import ShootoutSection from '#lib/shootouts/ShootoutSection.svelte';
  import SignUpSection from '#lib/sign-ups/SignUpSection.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { MAX_PLAYERS, MAX_SEATS } from '#rules/core/limits.ts';
  import type { Config } from '#rules/settings/config.ts';
  import ChipSetFields from './ChipSetFields.svelte';
  import EntryFields from './EntryFields.svelte';
  import LastLevelField from './LastLevelField.svelte';
  import PrizeFields from '#lib/prizes/PrizeFields.svelte';

  interface Props {
    config: Config;
    format: Format;
    current_prizes?: { pool: number; amounts: number[] };
    /** This is false for a form that has its own place for sign-ups. */
    has_sign_ups?: boolean;
    /** This is false for a form that shows the format's own fields above these. */
    has_format?: boolean;
    /** This is false for a form that has its own place for the buy-in. */
    has_buy_in?: boolean;
  }

  let {
    config = $bindable(),
    format,
    current_prizes,
    has_sign_ups = true,
    has_format = true,
    has_buy_in = true,
  }: Props = $props();

  const calendar = new CalendarFormat(useSession().venue);
  const cap = optional(wholeNumber(2, MAX_PLAYERS));
  const prizes = $derived.by(() => {
    const { amounts, brackets, pool_brackets, field_basis_points = 0 } = config.payouts;
    if (config.guarantee > 0) return t('rules_form.guaranteed', { amount: format.money(config.guarantee) });
    if (amounts) return amounts.map(format.money).join(' · ');
    if (pool_brackets) return t('rules_form.by_the_size_of_the_pool');
    if (!brackets) return t('rules_form.share_of_field', { percent: field_basis_points / 100 });
    const [only, ...others] = brackets;
    if (!only || others.length > 0) return t('rules_form.by_the_size_of_the_field');
    return only.basis_points.map((share) => t('rules_form.percent', { percent: share / 100 })).join(' · ');
  });
</script>

<EntryFields {format} {has_buy_in} bind:config>
  {#if has_format}<ShootoutSection bind:config /><FlightsSection {format} bind:config />{/if}
  <Collapsible
    title={t('rules_form.prizes')}
    status={[
      describeTicketTerms(config.payouts, format) ?? prizes,
      ...config.deductions.map((one) => describeDeduction(one, format)),
    ].join(' · ')}
  >
    <PrizeFields {format} {current_prizes} bind:config />
  </Collapsible>
  <LeagueSection bind:config />
  {#if has_sign_ups}<SignUpSection bind:sign_up={config.sign_up} />{/if}
  <PrivacySection takes_sign_ups={config.sign_up !== null} bind:is_private={config.is_private} />
  <Collapsible title={t('own_reports.title')} status={t('own_reports.status', { is_on: config.takes_own_reports })}>
    <TickLine title={t('own_reports.allow')} detail={t('own_reports.hint')} bind:is_ticked={config.takes_own_reports} />
  </Collapsible>
  <Collapsible
    title={t('rules_form.chip_set')}
    status={config.chip_set.map(({ value }) => compactNumber(value)).join(' · ')}
  >
    <ChipSetFields bind:chips={config.chip_set} />
  </Collapsible>
  <Collapsible
    title={t('rules_form.caps_and_balancing')}
    status={config.max_entries ? t('rules_form.at_most_entries', { count: config.max_entries }) : ''}
  >
    <div class="columns" style:--column="120px">
      <ParsedField
        label={t('rules_form.most_entries')}
        placeholder={t('rules_form.no_cap')}
        parser={cap}
        bind:value={
          () => config.max_entries ?? undefined, (most: number | undefined) => (config.max_entries = most ?? null)
        }
      />
      <ParsedField
        label={t('rules_form.most_seated_at_once')}
        placeholder={t('rules_form.no_cap')}
        hint={t('rules_form.the_rest_wait_as_alternates')}
        parser={cap}
        bind:value={
          () => config.max_seated ?? undefined, (most: number | undefined) => (config.max_seated = most ?? null)
        }
      />
      <ParsedField
        label={t('rules_form.tables_may_differ_by')}
        parser={wholeNumber(1, MAX_SEATS)}
        bind:value={config.balance_threshold}
      />
      <ParsedField
        label={t('rules_form.seconds_for_a_hand')}
        hint={t('rules_form.hand_seconds_hint')}
        parser={wholeNumber(0, 3600)}
        bind:value={config.hand_for_hand_seconds}
      />
    </div>
  </Collapsible>
  <Collapsible
    title={t('rules_form.start_and_finish')}
    status={config.finish_time
      ? t('finish_time.out_by', { time: calendar.timeOfDay(config.finish_time) })
      : t('rules_form.at_least_players', { count: config.min_players })}
  >
    <div class="columns" style:--column="120px">
      <ParsedField
        label={t('rules_form.minimum_players')}
        parser={wholeNumber(2, MAX_PLAYERS)}
        bind:value={config.min_players}
      />
      <FinishTimeField bind:time={config.finish_time} />
      <LastLevelField bind:value={config.after_last_level} />
    </div>
  </Collapsible>
</EntryFields>
