import { isMystery } from '../../bounties/is-mystery.ts';
import { changeCount } from '../../chips/stacks.ts';
import { setClock } from '../../clock/clock.ts';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { paymentsOf } from '../../money/ledger.ts';
import { aliasesAfter } from '../../multi-day/aliases.ts';
import { changesToBags } from '../../multi-day/carried-bags.ts';
import type { BagChange } from '../../multi-day/day-slice.ts';
import { asFinalDay, unfinishedFlights, type FinalDay } from '../../multi-day/days.ts';
import { startOfFinalDay } from '../../multi-day/final-start.ts';
import { stakesOf } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, findEvent, type Event, type HasEvents } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { differenceBetween, reportOn } from '../../tournament/multi-day/flight-report.ts';
import { deriveResults } from '../../tournament/results/results.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { seatBags } from './seat-bags.ts';

/** This is what may have changed since the final day last looked. */
export interface FlightNews {
  flights: readonly Tournament[];
  /** These players have entered the final day, or have been merged or parted. */
  player_ids: readonly string[];
  has_new_rules: boolean;
}

/** Lists the players of whom a final day's own events may have changed who is who. */
export function playersToIdentify(final: Tournament, own: HasEvents): string[] {
  if (!findEvent(own, 'tournament.reinstated'))
    return eventsOf(own, 'ledger.paid').map(({ payment }) => payment.player_id);
  // A cancelled event follows no merge.
  return [
    ...final.field.player_ids,
    ...[...asFinalDay(final).flights.values()].flatMap(({ entrant_ids }) => [...entrant_ids]),
  ];
}

/** Says whether the news is only of sales in flights that are in play. */
export function isOnlyTakings(final: Tournament, { flights, player_ids, has_new_rules }: FlightNews): boolean {
  const in_play = unfinishedFlights(asFinalDay(final));
  const isAsItWas = (flight: Tournament): boolean =>
    in_play.some(({ id, totals }) => id === flight.id && totals.status === statusOf(flight));
  return player_ids.length === 0 && !has_new_rules && flights.every(isAsItWas);
}

/** A step is the final day's state before and after the news, with the changes to its bags. */
interface Step {
  from: FinalDay;
  to: FinalDay;
  changes: BagChange[];
}

/** A head is money, so it may be corrected at any time. Who brings which chips is fixed by the start. */
function requireSameBagsOnceStarted({ started_at_ms }: Tournament, { from, to, changes }: Step): Refusal | null {
  if (started_at_ms === null) return null;
  const has_moved = changes.some(({ player_id, to: bag }) => bag?.chips !== from.bags.get(player_id)?.chips);
  return has_moved || unfinishedFlights(to).length > 0 ? refuse('final_day_started') : null;
}

/** A bag can't come to someone who has paid their way into the final day, or go from someone who has paid on top of it. */
function requireNothingBought(final: Tournament, { from, to, changes }: Step, context: Context): Refusal | null {
  const { field, ledger, side_pots } = final;
  const moving_ids = changes.flatMap(({ player_id, to: bag }) => (!bag || !from.bags.has(player_id) ? player_id : []));
  const buyer_id = [...moving_ids, ...to.aliases.keys()].find(
    (id) => field.player_ids.has(id) && paymentsOf(ledger, id).length + stakesOf(side_pots, id).length > 0,
  );
  return buyer_id ? refuse('paid_on_final_day', { player: namesFor(final, context).player(buyer_id) }) : null;
}

function requireDealKept(final: Tournament, { to, changes }: Step): Refusal | null {
  if (final.deals.confirmed.length === 0) return null;
  const bags = new Map(to.bags);
  for (const { player_id, to: bag } of changes) if (bag) bags.set(player_id, bag);
  const [before, after] = [deriveResults(final), deriveResults({ ...final, day: { ...to, bags } })];
  // A deal divides the envelopes too, but never the heads.
  const keeps_envelopes = !isMystery(final.config.bounty) || before.pool.bounty_pool === after.pool.bounty_pool;
  return keeps_envelopes && isSame(before.payouts, after.payouts) ? null : refuse('deal_stands.final_day');
}

/** Who is who decides the size of the field, but a merge is no place to change the prizes of a finished event. */
function requirePayoutsKept(final: Tournament, { to }: Step): Refusal | null {
  if (!final.results || isSame(deriveResults(final).payouts, deriveResults({ ...final, day: to }).payouts)) return null;
  return refuse('payouts_locked.merge', { tournament: final.name });
}

/** Sets the clock where the final day is to start, and gives each player the count of their bag. */
function setClockAndCounts(final: Tournament, { from, to, changes }: Step, { at_ms }: Context): Event[] {
  const { clock, config, stacks } = final;
  const start = startOfFinalDay(to, config);
  // A new structure renumbers the flights' levels, and the final day's clock has followed that by itself.
  const has_other_ends = [...to.flights.values()].some(
    ({ id, totals }) => !totals.end !== !from.flights.get(id)?.totals.end,
  );
  const has_moved = has_other_ends && !isSame(start, startOfFinalDay(from, config));
  const { levels_begun } = clock.reading;
  const reading = has_moved ? { ...start, state: 'stopped' as const, levels_begun } : clock.reading;
  // A count is dated by the clock, so one that stands must move with it.
  const chips = new Map<string, number | null>(has_moved ? stacks.counts : []);
  for (const { player_id, to: bag } of changes)
    if (bag?.chips !== from.bags.get(player_id)?.chips) chips.set(player_id, bag?.chips ?? null);
  const counts = Array.from(chips, ([player_id, count]) => changeCount(stacks, player_id, count));
  const time = { at_ms, elapsed_ms: reading.elapsed_ms, levels_begun };
  return [
    ...(has_moved ? [setClock(clock.reading, reading)] : []),
    ...(counts.length > 0 ? [{ type: 'stacks.counted', counts, time } as const] : []),
  ];
}

function bringInBags(final: Tournament, step: Step, context: Context): Event[] {
  const { from, to, changes } = step;
  const leaving_ids = changes.flatMap(({ player_id, to: bag }) => (bag ? [] : player_id));
  const arriving_ids = changes.flatMap(({ player_id }) => (from.bags.has(player_id) ? [] : player_id));
  // Seating each flight as it came would keep its players together.
  const is_new_draw = [...to.flights.values()].some(
    ({ id, has_been_bagged }) => has_been_bagged && !from.flights.get(id)?.has_been_bagged,
  );
  return [
    ...arriving_ids.map((player_id): Event => ({ type: 'field.entered', player_id })),
    ...(changes.length > 0 ? seatBags(final, { arriving_ids, leaving_ids, is_new_draw }, context) : []),
    ...leaving_ids.map((player_id): Event => ({ type: 'field.withdrawn', player_id })),
    ...setClockAndCounts(final, step, context),
  ];
}

/** Brings a final day up to date with its flights. It gives no events if nothing that it keeps has changed. */
export function followFlights(final: Tournament, news: FlightNews, context: Context): Decision {
  const from = asFinalDay(final);
  const flights = new Map(from.flights);
  const reported = news.flights.flatMap((flight) => {
    const last = present(from.flights.get(flight.id), "the final day's record of the flight");
    const report = reportOn(flight, last);
    flights.set(flight.id, report);
    return differenceBetween(last, report) ?? [];
  });
  const player_ids = [...news.player_ids, ...reported.flatMap(({ entered_ids }) => entered_ids)];
  const aliases = aliasesAfter({ ...from, flights }, final.field, player_ids, context.idsOf);
  const has_new_aliases = !isSame(aliases, from.aliases);
  const to = { ...from, flights, aliases };
  const has_new_outcomes = reported.some(({ outcomes, voided_ids }) => outcomes.length + voided_ids.length > 0);
  const changes =
    has_new_outcomes || has_new_aliases || news.has_new_rules
      ? changesToBags(to, final.config.flights?.stack ?? 'best', context.action_id)
      : [];
  if (reported.length + changes.length === 0 && !has_new_aliases) return [];

  const step = { from, to, changes };
  return (
    requireSameBagsOnceStarted(final, step) ??
    requireNothingBought(final, step, context) ??
    (reported.length + changes.length === 0 ? requirePayoutsKept(final, step) : null) ??
    requireDealKept(final, step) ?? [
      ...reported,
      ...(has_new_aliases ? [{ type: 'multi_day.aliases_set' as const, aliases: [...aliases] }] : []),
      ...(changes.length > 0 ? [{ type: 'multi_day.bags_carried', changes } as const] : []),
      ...(final.started_at_ms === null ? bringInBags(final, step, context) : []),
    ]
  );
}
