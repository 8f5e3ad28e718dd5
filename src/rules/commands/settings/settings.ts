import { z } from 'zod';
import { setClock } from '../../clock/clock.ts';
import { Warnings } from '../../clock/warnings.ts';
import { isSame } from '../../core/equality.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { describeFinishTime } from '../../finish-time/describe-finish-time.ts';
import { purchaseName, PURCHASES, type Purchase } from '../../money/purchases.ts';
import { withBountyUnit } from '../../settings/bounty-unit.ts';
import { requireConsistent, TournamentSettings, type Config } from '../../settings/config.ts';
import { settingName } from '../../settings/describe-setting.ts';
import { PRIZE_SETTINGS } from '../../settings/prize-settings.ts';
import { keepPotIds } from '../../side-pots/side-pot-plans.ts';
import type { Context } from '../../tournament/context.ts';
import { setCutOffs, windowOf, windowsAt } from '../../tournament/entries/cut-offs.ts';
import { eventOf, findEvent, type Action, type EventOf } from '../../tournament/events.ts';
import { lockedFlightRules } from '../../tournament/prizes/flight-payments.ts';
import { arePayoutsLocked } from '../../tournament/prizes/payout-lock.ts';
import { heldBackBy, reserveLeftFor, totalHeldBack } from '../../tournament/money/season-reserve.ts';
import { wholePoolUnder } from '../../tournament/results/pool-so-far.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command, type Decision, type Undo } from '../command.ts';
import { requireFinalAllows } from '../finals/final-guards.ts';
import { requireNotCancelled, requireNoDeal } from '../guards.ts';
import { requireDrawsKept, requireEnvelopesKept, requireOneKindOfBounty } from '../mystery/mystery-guards.ts';
import { CLOCK_REPLY, EMPTY_REPLY } from '../replies.ts';
import { requireTakenTicketsKept } from '../satellite-guards.ts';
import { requireStakesKept } from '../side-pots/pot-settings.ts';
import { requireTicketEventKnown } from '../ticket-guards.ts';

type Setting = keyof TournamentSettings;

function keysOf(settings: TournamentSettings): Setting[] {
  return Object.keys(settings) as Setting[];
}

function only(settings: TournamentSettings, keys: Setting[]): TournamentSettings {
  return Object.fromEntries(keys.map((key) => [key, settings[key]]));
}

function differences({ name, config }: Tournament, wanted: TournamentSettings): Setting[] {
  const current: TournamentSettings = { name, ...config };
  return keysOf(wanted).filter((key) => !isSame(wanted[key], current[key]));
}

function change(tournament: Tournament, to: TournamentSettings): EventOf<'tournament.configured'> {
  const { name, config } = tournament;
  const event = { type: 'tournament.configured', from: only({ name, ...config }, keysOf(to)), to } as const;
  const prize_pool = {
    from: wholePoolUnder(tournament, config).prize_pool,
    to: wholePoolUnder(tournament, { ...config, ...to }).prize_pool,
  };
  return prize_pool.from === prize_pool.to ? event : { ...event, prize_pool };
}

/**
 * Lists the cut-offs that play has passed and that this config moves. The clock decides afresh whether they have
 * passed.
 */
function movedCutOffs({ config: was, passed_cut_offs }: Tournament, config: Config): Purchase[] {
  const cutOffIn = (one: Config, kind: Purchase): unknown[] => {
    const window = windowOf(one, kind);
    return [window === null, window?.through_round, window?.minutes];
  };
  return [...passed_cut_offs.keys()].filter((kind) => !isSame(cutOffIn(was, kind), cutOffIn(config, kind)));
}

/** Opening a sale window that has closed lets players in, so only an admin may do it. */
function requireNoReopening(tournament: Tournament, config: Config, context: Context): Refusal | null {
  const reading = readingAt(tournament, context);
  const before = windowsAt(tournament, reading);
  const after = windowsAt({ ...tournament, config }, reading);
  const opens = (kind: Purchase): boolean => {
    if (before[kind] === 'not_yet') return after[kind] === 'open';
    const is_shut = before[kind] === 'closed' || (before[kind] === 'none' && before.buy_in === 'closed');
    // An add-on for a break that is still to come lets nobody in.
    return is_shut && (after[kind] === 'open' || (after[kind] === 'not_yet' && kind !== 'add_on'));
  };
  const reopened = movedCutOffs(tournament, config).find((kind) => windowOf(config, kind)) ?? PURCHASES.find(opens);
  if (!reopened || context.role === 'admin') return null;
  return refuse('admin_only.open_sale', { purchase: purchaseName(reopened) }, 'forbidden');
}

function requireSeasonAllows(tournament: Tournament, to: TournamentSettings, context: Context): Refusal | null {
  const { results, prizes, config } = tournament;
  if (to.season_id && context.seasonName(to.season_id) === undefined) return notFound('season');
  if ('season_id' in to && prizes.from_reserve.size > 0) return refuse('reserve_paid.into_this_pool');
  const held = 'season_id' in to && !tournament.cancelled ? totalHeldBack(heldBackBy(tournament)) : 0;
  if (config.season_id && held > 0 && held > reserveLeftFor(tournament, context.balanceOf))
    return refuse('reserve_paid.into_final');
  if ('points_formula' in to && results && context.role !== 'admin')
    return refuse('admin_only.finished_formula', {}, 'forbidden');
  return null;
}

function changesPrizes(to: TournamentSettings): boolean {
  return keysOf(to).some((key) => PRIZE_SETTINGS.includes(key));
}

/** Picks out the settings that differ from those in force. Payouts that name no rounding unit keep the one in use. */
export function settingsThatDiffer(
  tournament: Tournament,
  { payouts, ...rest }: TournamentSettings,
): TournamentSettings {
  const { rounding_unit } = tournament.config.payouts;
  const wanted = withBountyUnit(tournament.config, {
    ...rest,
    ...(rest.side_pots && { side_pots: keepPotIds(tournament.config.side_pots, rest.side_pots) }),
    ...(payouts && { payouts: { rounding_unit, ...payouts } }),
  });
  return only(wanted, differences(tournament, wanted));
}

/** Decides a change of settings, even one that changes prizes that have been won. `decideFromNowOn` refuses those. */
export function decideSettingsChange(tournament: Tournament, to: TournamentSettings, context: Context): Decision {
  const config = { ...tournament.config, ...to };
  const refusal =
    requireNotCancelled(tournament) ??
    requireConsistent(config) ??
    requireStakesKept(tournament, config.side_pots) ??
    requireTakenTicketsKept(tournament, config) ??
    requireTicketEventKnown(to, context) ??
    requireFinalAllows(tournament, to) ??
    requireEnvelopesKept(tournament, to) ??
    requireSeasonAllows(tournament, to, context) ??
    requireNoReopening(tournament, config, context) ??
    (changesPrizes(to) ? requireNoDeal(tournament) : null);
  // Taking an offer away leaves its cut-off passed, so that offering it again is still an admin's call.
  const moved = movedCutOffs(tournament, config).filter((kind) => windowOf(config, kind));
  return refusal ?? [change(tournament, to), ...setCutOffs(moved, false)];
}

function requireFlightPaymentsKept(tournament: Tournament, { flights }: TournamentSettings): Refusal | null {
  const rule =
    flights && lockedFlightRules(tournament).find((key) => !isSame(flights[key], tournament.config.flights?.[key]));
  return rule ? refuse('payouts_locked.flights', { rule }) : null;
}

export function decideFromNowOn(tournament: Tournament, to: TournamentSettings, context: Context): Decision {
  const decision = requireOneKindOfBounty(tournament, to) ?? decideSettingsChange(tournament, to, context);
  if (decision instanceof Refusal) return decision;
  if (changesPrizes(to) && arePayoutsLocked(tournament, readingAt(tournament, context)))
    return refuse('payouts_locked.settings');
  return requireFlightPaymentsKept(tournament, to) ?? requireDrawsKept(tournament, to) ?? decision;
}

export function changedSettings(action: Action): Message[] {
  return keysOf(eventOf(action, 'tournament.configured').to).map(settingName);
}

export function requireUnchangedSince(tournament: Tournament, action: Action): Refusal | null {
  if (differences(tournament, eventOf(action, 'tournament.configured').to).length === 0) return null;
  return refuse('changed_since.settings', { settings: changedSettings(action) });
}

const undo: Undo = {
  label: (action) => message('undo_label.settings', { settings: changedSettings(action) }),
  decide(tournament, action, context) {
    // A change that adds a ticket can end a satellite. The lock that comes with that must not keep a mistake in place.
    const has_ended_play =
      findEvent(action, 'tournament.closed') && changesPrizes(eventOf(action, 'tournament.configured').to);
    const decide = has_ended_play ? decideSettingsChange : decideFromNowOn;
    return (
      requireUnchangedSince(tournament, action) ??
      decide(tournament, eventOf(action, 'tournament.configured').from, context)
    );
  },
};

export const settingsCommands = {
  configure: command({
    summary: 'Change settings from now on. Purchases keep their price, and knockouts their bounty rules',
    role: 'floor',
    input: TournamentSettings,
    decide(tournament, wanted, context) {
      const to = settingsThatDiffer(tournament, wanted);
      if (keysOf(to).length === 0) return refuse('nothing_changed.settings');
      return decideFromNowOn(tournament, to, context);
    },
    describe(action) {
      const { finish_time, ...others } = eventOf(action, 'tournament.configured').to;
      const settings = keysOf(others).map(settingName);
      const is_retroactive = findEvent(action, 'field.bounty_rules_set') !== undefined;
      return sentences(
        settings.length > 0 && message('feed.settings_changed', { settings }),
        finish_time !== undefined && describeFinishTime(finish_time),
        'bounty' in others && message(is_retroactive ? 'feed.bounties_reworked' : 'feed.bounties_from_now_on'),
      );
    },
    undo,
    reply: EMPTY_REPLY,
  }),

  'clock/warnings': command({
    summary: 'Replace the warnings given before a level ends',
    role: 'floor',
    is_also_put: true,
    input: z.strictObject({ warnings: Warnings }),
    decide(tournament, { warnings }, context) {
      // The reading goes into the journal because the reply, a snapshot, must be rebuilt from there.
      const reading = readingAt(tournament, context);
      return requireNotCancelled(tournament) ?? [change(tournament, { warnings }), setClock(reading, reading)];
    },
    describe: () => message('feed.warnings_changed'),
    undo,
    reply: {
      schema: CLOCK_REPLY.schema,
      of: (action, tournament) => ({
        ...CLOCK_REPLY.of(action, tournament),
        ...eventOf(action, 'tournament.configured').to,
      }),
    },
  }),
};
