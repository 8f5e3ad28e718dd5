import { isMystery } from '../bounties/is-mystery.ts';
import type { Warning } from '../clock/warnings.ts';
import { bareValue, message, ordinal, series, type Amount, type Message, type Param } from '../core/message.ts';
import type { Money } from '../core/units.ts';
import type { Deduction } from '../deductions/deduction.ts';
import type { BountyRules } from '../entries/bounty-rules.ts';
import type { SaleWindow } from '../entries/cut-offs.ts';
import type { Fee, RebuyOffer } from '../money/fee.ts';
import { RAKE_CATEGORIES } from '../money/purchases.ts';
import type { FlightRules } from '../multi-day/flight-rules.ts';
import type { PayoutStructure } from '../prizes/payout-structure.ts';
import type { TournamentSettings } from './config.ts';

type Setting = keyof TournamentSettings;

interface SettingLookups {
  money: (amount: Money) => Amount;
  seasonName: (season_id: string) => string | undefined;
}

/** Names a setting as a sentence would, such as "the buy-in". */
export function settingName(key: Setting): Message {
  return message(`setting.${key}`);
}

const NONE = message('setting_value.none');

/** Lists the details of a setting with commas between them, leaving out those that don't apply. */
function details(all: (Param | null | undefined)[]): Param {
  const items = all.filter((item): item is Param => Boolean(item));
  return items.length > 0 ? series(items, 'with_commas') : NONE;
}

/** Says when something is on sale, such as "through level 6". Gives null if it is on sale throughout. */
export function describeWindow({ after_round, through_round, minutes }: SaleWindow): Message | null {
  if (after_round && after_round === through_round && !minutes)
    return message('sale_window.in_break', { round: after_round });
  const limits = [
    after_round && message('sale_window.after_level', { round: after_round }),
    through_round && message('sale_window.through_level', { round: through_round }),
    minutes && message('sale_window.for_minutes', { minutes }),
  ];
  return limits.some(Boolean) ? bareValue(details(limits)) : null;
}

function describeRake(category: string, amount: Amount): Message {
  return RAKE_CATEGORIES.includes(category)
    ? message('setting_value.rake', { amount, category })
    : message('setting_value.own_rake', { amount, category: category.replace('_', ' ') });
}

export function describeFee(fee: (Fee & Partial<RebuyOffer>) | null, { money }: SettingLookups): Param {
  if (!fee) return NONE;
  const { price, chips, rake, bounty, points, limit, max_stack } = fee;
  return details([
    message('setting_value.price', { price: money(price), chips }),
    ...rake.map(({ category, amount }) => describeRake(category, money(amount))),
    bounty && message('setting_value.bounty', { amount: money(bounty) }),
    points && message('setting_value.points', { points }),
    limit && message('setting_value.limit', { limit }),
    max_stack !== undefined && message('setting_value.max_stack', { chips: max_stack }),
    describeWindow(fee),
  ]);
}

function describeDeduction(
  { name, category, basis_points = 0, amount }: Deduction,
  { money }: SettingLookups,
): Message {
  const size = amount === undefined ? message('setting_value.percent', { percent: basis_points / 100 }) : money(amount);
  return message('setting_value.deduction', { name, size, category });
}

function describeTickets(terms: PayoutStructure, value: Amount): Param {
  const { guaranteed_tickets, milestone, ticket_event_id, ticket_valid_days } = terms;
  return details([
    message('setting_value.tickets', { value }),
    guaranteed_tickets && message('setting_value.guaranteed_tickets', { count: guaranteed_tickets }),
    milestone && message('setting_value.milestone', { chips: milestone.target_chips ?? 0 }),
    ticket_event_id && message('setting_value.ticket_event'),
    ticket_valid_days && message('setting_value.ticket_valid_days', { days: ticket_valid_days }),
  ]);
}

function describePayouts(structure: PayoutStructure, { money }: SettingLookups): Param {
  const { brackets, pool_brackets, amounts = [], field_basis_points, rounding_unit = 1, count_re_entries } = structure;
  if (structure.ticket_value) return describeTickets(structure, money(structure.ticket_value));
  const shares = (brackets ?? pool_brackets ?? []).map((bracket) =>
    message('setting_value.bracket', {
      start: 'min_pool' in bracket ? money(bracket.min_pool) : bracket.min_entries,
      percentages: bracket.basis_points.map((share) => share / 100).join('/'),
    }),
  );
  return details([
    shares.length > 0 && series(shares, 'with_semicolons'),
    amounts.length > 0 && series(amounts.map(money), 'with_slashes'),
    field_basis_points && message('setting_value.share_of_field', { percent: field_basis_points / 100 }),
    count_re_entries && message('setting_value.counts_re_entries'),
    message('setting_value.rounded', { unit: money(rounding_unit) }),
  ]);
}

function describeBountyRules(rules: BountyRules | null, { money }: SettingLookups): Param {
  if (!rules) return NONE;
  return details([
    message('setting_value.bounty_mode', { mode: rules.mode }),
    message('setting_value.bounty_unit', { unit: money(rules.rounding_unit ?? 1) }),
    isMystery(rules) &&
      message('setting_value.mystery_start', {
        start: String(rules.from_players_left ?? (rules.from_final_day ? 'final_day' : 'money')),
      }),
    rules.waits_for_entry && message('setting_value.mystery_waits'),
    rules.uses_paper && message('setting_value.mystery_paper'),
    rules.uses_chips && message('setting_value.bounty_chips'),
    rules.restricted && message('setting_value.bounty_restricted'),
  ]);
}

function describeFlights(rules: FlightRules | null, { money }: SettingLookups): Param {
  if (!rules) return NONE;
  const {
    ends_after_round: round,
    ends_at_basis_points: share,
    stack_payment,
    cashes,
    most_entries_each: most,
  } = rules;
  return details([
    round && message('setting_value.flight_ends_after', { round }),
    share && message('setting_value.flight_ends_at', { percent: share / 100 }),
    message('setting_value.flight_stack', { stack: rules.stack }),
    stack_payment && message('setting_value.flight_stack_payment', { amount: money(stack_payment) }),
    cashes && message('setting_value.flight_cashes', { players: cashes.players, amount: money(cashes.amount) }),
    message('setting_value.flight_late_entries', { late_entries: rules.late_entries }),
    most && message('setting_value.flight_most_entries', { most }),
  ]);
}

function describeWarning({ seconds, type, message: text }: Warning): Message {
  const kind = message('setting_value.warning_type', { type });
  return message('setting_value.warning', { seconds, details: details([kind, text]) });
}

const DESCRIBERS: { [Key in Setting]-?: (value: Required<TournamentSettings>[Key], lookups: SettingLookups) => Param } =
  {
    name: (name) => name,
    min_players: (count) => count,
    chip_set: (chips) => details(chips.map(({ value, colour }) => message('setting_value.chip', { value, colour }))),
    after_last_level: (choice) => message('setting_value.after_last_level', { choice }),
    finish_time: (time) => time ?? NONE,
    warnings: (warnings) => details(warnings.map(describeWarning)),
    max_entries: (most) => most ?? NONE,
    max_seated: (most) => most ?? NONE,
    balance_threshold: (difference) => difference,
    hand_for_hand_seconds: (seconds) => message('setting_value.seconds', { seconds }),
    is_private: (is_private) => message('setting_value.is_private', { is_private }),
    takes_own_reports: (is_on) => message('setting_value.takes_own_reports', { is_on }),
    sign_up: (rules) => (rules ? message('setting_value.sign_up', { cap: rules.cap ?? 0 }) : NONE),
    shootout: (rules) => (rules ? message('setting_value.shootout', { ...rules, chips: rules.chips ?? 0 }) : NONE),
    flights: describeFlights,
    buy_in: describeFee,
    late_registration: (cut_off) => (cut_off ? (describeWindow(cut_off) ?? message('setting_value.no_cut_off')) : NONE),
    re_entry: describeFee,
    rebuy: describeFee,
    add_on: describeFee,
    top_up_limit: (limit) => (limit === null ? NONE : message('setting_value.limit', { limit })),
    bonuses: ({ early_players, early_chips, punctuality_chips }) =>
      details([
        early_chips && message('setting_value.early_bonus', { chips: early_chips, players: early_players }),
        punctuality_chips && message('setting_value.punctuality_bonus', { chips: punctuality_chips }),
      ]),
    bounty: describeBountyRules,
    side_pots: (pots, { money }) =>
      details(
        pots.map(({ name, kind, price, rolls_over = false }) =>
          message('setting_value.side_pot', { name, kind, price: money(price), rolls_over }),
        ),
      ),
    guarantee: (amount, { money }) => money(amount),
    guarantee_covers: (covers) => message('setting_value.guarantee_covers', { covers }),
    added_money: (amount, { money }) => money(amount),
    kept_by_house: (amount, { money }) => money(amount),
    deductions: (deductions, lookups) => details(deductions.map((one) => describeDeduction(one, lookups))),
    payouts: describePayouts,
    extra_prizes: (prizes) =>
      details(prizes.map(({ place, name }) => message('setting_value.extra_prize', { place: ordinal(place), name }))),
    points_formula: (text) => text || NONE,
    counts_double: (is_double) => message('setting_value.counts_double', { is_double }),
    season_id: (id, { seasonName }) => (id && seasonName(id)) ?? NONE,
  };

/** Describes the value of one setting, for the audit trail. */
export function describeSetting(settings: TournamentSettings, key: Setting, lookups: SettingLookups): Param {
  return (DESCRIBERS[key] as (value: unknown, lookups: SettingLookups) => Param)(settings[key], lookups);
}
