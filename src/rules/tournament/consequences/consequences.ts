import { changeCount } from '../../chips/stacks.ts';
import { setClock } from '../../clock/clock.ts';
import type { ClockState } from '../../clock/reading.ts';
import { addTo } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { linesSince } from '../../money/money-lines.ts';
import { refundsIn } from '../../money/refunds.ts';
import { announceExceptions } from '../../seating/exceptions.ts';
import { tiedSpanOf } from '../../shootouts/places.ts';
import type { LineRow } from '../../sign-ups/line.ts';
import { matchChipsToBags } from '../chips/bags.ts';
import type { Context } from '../context.ts';
import { dropAbsentHitmen } from '../entries/absent-hitmen.ts';
import { eventsOf, findEvent, isEventOfSlice, type Event } from '../events.ts';
import { pauseAtFlightEnd } from '../multi-day/share-reached.ts';
import { announceDraws, announceEnvelopeChanges, type KnownEnvelopes } from '../mystery/announcements.ts';
import { fillEnvelopes } from '../mystery/fill-envelopes.ts';
import { passEnvelopes } from '../mystery/pass-envelopes.ts';
import { noteCutOff } from '../mystery/start.ts';
import type { Results } from '../recorded-results.ts';
import { deriveResults } from '../results/results.ts';
import { removeUnneededTables } from '../seating/added-tables.ts';
import { seatDrawFor } from '../seating/seating-rules.ts';
import { isBehindReportedBust } from '../table-reports/binding.ts';
import { isOver, readingAt, statusOf, type Tournament } from '../tournament.ts';
import { closeOrReopen } from './closing.ts';
import { announceDeductionDifferences } from './deduction-differences.ts';
import { burstBubbleLate, finishHand, pauseClockForHands } from './hand-for-hand.ts';
import { issueReceipts } from './issue-receipts.ts';
import { countMissedHands } from './missed-hands.ts';
import { noteOverpayments } from './overpayments.ts';
import { fixPointsBounty } from './points-bounty.ts';
import { scorePastNight } from './past-points.ts';
import { restoreClearances, reverseClearances } from './reversals.ts';
import { followShootout } from './shootouts.ts';
import { decideSidePots, refundStakesWithSales, restoreStakesWithSales } from './side-pots.ts';
import { announceLineMoves, forgetUndoneCheckIns, putArrivalsLast, tickSignUps } from './sign-ups.ts';
import { acceptButtonsWithMove, followUndoOfAnswers, settleDoneReports } from './table-reports.ts';
import { noteTills } from './tills-used.ts';
import { announceWinningsChanges } from './winnings-changes.ts';

/** The cause is what a command decided, and how things stood before it. */
export interface Cause {
  decided: readonly Event[];
  /** These are the decided events, and those of the consequences that have run so far. */
  applied: readonly Event[];
  was_over: boolean;
  /** These are the results as they were shown, or null if the action can't change who won what. */
  results: Results | null;
  /** These are the results that `baselineFor` gave before the action. */
  baseline: Results | null;
  /** This is the line of sign-ups, if the action can move it. */
  line: readonly LineRow[];
  envelopes: KnownEnvelopes;
}

/** A consequence follows from the state by itself, whichever command brought that state about. */
type Consequence = (tournament: Tournament, context: Context, cause: Cause) => Event[];

const seatTheQueue: Consequence = (tournament, context) => {
  const { seating, cancelled } = tournament;
  if (cancelled || seating.queue.length === 0) return [];
  const draw = seatDrawFor(tournament, context);
  const events: Event[] = [];
  for (const waiting of seating.queue) {
    const to = draw.next(waiting.player_id);
    if (!to) break;
    events.push({ type: 'seating.called', ...waiting, to });
  }
  return events;
};

/** A count is out of date once its player has busted, bought chips or been refunded some. A bag stays as counted. */
const dropOldCounts: Consequence = ({ stacks, bagging }, _context, { decided }) => {
  if (bagging) return [];
  const touched = decided.flatMap((event): { player_id: string }[] => {
    if (event.type === 'ledger.paid' || event.type === 'ledger.refunded') return [event.payment];
    return event.type === 'field.busted' ? event.bust.players : [];
  });
  const counts = [...new Set(touched.map(({ player_id }) => player_id))]
    .filter((player_id) => stacks.counts.has(player_id))
    .map((player_id) => changeCount(stacks, player_id, null));
  return counts.length > 0 ? [{ type: 'stacks.counted', counts }] : [];
};

const announcePlaces: Consequence = (tournament, _context, { decided }) => {
  const gone = new Set(findEvent({ events: decided }, 'field.busted')?.bust.players.map(({ player_id }) => player_id));
  if (gone.size === 0) return [];
  const { standings } = deriveResults(tournament);
  return standings
    .filter(({ player_id }) => gone.has(player_id))
    .flatMap(({ player_id, place, prize, ticket }): Event[] => {
      if (place === null) return [];
      const span = tiedSpanOf(tournament, player_id);
      const is_tied = span
        ? span.last > span.first
        : standings.some((other) => other.place === place && other.player_id !== player_id);
      const is_provisional = isBehindReportedBust(tournament, player_id);
      const more = { ...(ticket && { ticket }), ...(is_provisional && { is_provisional }) };
      return [{ type: 'field.place_announced', player_id, place, prize, is_tied, ...more }];
    });
};

/** Someone who is refunded and buys in again starts afresh, with no points taken off and no seat lock. */
const forgetLeavers: Consequence = ({ adjustments, seating }, _context, { decided }) => {
  const ids = new Set(eventsOf({ events: decided }, 'field.withdrawn').map(({ player_id }) => player_id));
  for (const { payment } of eventsOf({ events: decided }, 'ledger.paid'))
    if (payment.kind === 'buy_in') ids.add(payment.player_id);
  return [
    ...[...adjustments.values()]
      .filter(({ player_id }) => ids.has(player_id))
      .map(({ action_id }): Event => ({ type: 'points.adjustment_voided', action_id })),
    ...[...ids]
      .filter((player_id) => seating.locked.has(player_id))
      .map((player_id): Event => ({ type: 'seating.player_locked', player_id, locked: false })),
  ];
};

/**
 * Cancels a running tournament once its last entry has been refunded. The cancellation lists the refunds that this
 * action made.
 */
const cancelIfEmpty: Consequence = (tournament) => {
  if (statusOf(tournament) !== 'running' || tournament.field.player_ids.size > 0) return [];
  const totals = new Map<string, Money>();
  for (const { player_id, method, amount } of refundsIn(linesSince(tournament.money_lines, tournament.seq)))
    addTo(totals, player_id, method === 'later' || method === 'ticket' ? 0 : amount);
  const refunds = [...totals].map(([player_id, amount]) => ({ player_id, amount }));
  return [{ type: 'tournament.cancelled', refunds }];
};

/** The clock stops with the tournament. It comes back paused, since the undo may be a day later. */
const stopClockWithTournament: Consequence = (tournament, context, { was_over }) => {
  if (isOver(tournament) === was_over || tournament.started_at_ms === null) return [];
  const reading = readingAt(tournament, context);
  if (was_over && (reading.state !== 'stopped' || tournament.bagging)) return [];
  const state: ClockState = was_over && reading.remaining_ms > 0 ? 'paused' : 'stopped';
  return [setClock(reading, { ...reading, state })];
};

/** The consequences run in this order, and each sees what the ones before it did. */
export const CONSEQUENCES: readonly Consequence[] = [
  (tournament, context, { decided }) => followUndoOfAnswers(tournament, context, decided),
  (tournament, context, { decided }) => acceptButtonsWithMove(tournament, context, decided),
  (tournament, context, { decided }) => settleDoneReports(tournament, context, decided),
  seatTheQueue,
  (tournament, _context, { decided }) => removeUnneededTables(tournament, decided),
  ({ seating }, { keptApartFrom }, { applied }) =>
    announceExceptions(
      seating,
      applied.filter((event) => isEventOfSlice('seating', event)),
      keptApartFrom,
    ),
  dropOldCounts,
  matchChipsToBags,
  forgetLeavers,
  (tournament, context, { decided }) => fixPointsBounty(tournament, context, decided),
  (tournament, context, { decided }) => forgetUndoneCheckIns(tournament, context, decided),
  (tournament, context, { decided }) => tickSignUps(tournament, context, decided),
  (tournament, context, { line }) => putArrivalsLast(tournament, context, line),
  (tournament, context, { line }) => announceLineMoves(tournament, context, line),
  (tournament, _context, { decided }) => dropAbsentHitmen(tournament, decided),
  noteCutOff,
  fillEnvelopes,
  passEnvelopes,
  (tournament, _context, { decided, envelopes }) => announceDraws(tournament, decided, envelopes),
  announcePlaces,
  (tournament, context, { decided }) => refundStakesWithSales(tournament, context, decided),
  (tournament, context, { decided }) => restoreStakesWithSales(tournament, context, decided),
  (tournament, context, { decided, baseline }) => closeOrReopen(tournament, context, decided, baseline),
  (tournament, _context, { decided, results }) =>
    results ? announceWinningsChanges(tournament, decided, results) : [],
  (tournament, context, { envelopes }) => announceEnvelopeChanges(tournament, context, envelopes),
  (tournament, _context, { decided }) => scorePastNight(tournament, decided),
  cancelIfEmpty,
  (tournament, _context, cause) => announceDeductionDifferences(tournament, cause),
  (tournament, context, { decided }) => decideSidePots(tournament, context, decided),
  (tournament, context, { decided }) => restoreClearances(tournament, context, decided),
  (tournament, context, { decided }) => reverseClearances(tournament, context, decided),
  (tournament, context, { decided }) => noteTills(tournament, context, decided),
  (tournament, context, { decided }) => issueReceipts(tournament, context, decided),
  noteOverpayments,
  (tournament, context, { decided }) => followShootout(tournament, context, decided),
  finishHand,
  (tournament, context, { decided }) => burstBubbleLate(tournament, context, decided),
  (tournament, _context, { applied }) => countMissedHands(tournament, applied),
  // A hand that has just ended leaves the reports that it was finished with nothing to say.
  (tournament, context, { decided }) => settleDoneReports(tournament, context, decided),
  pauseClockForHands,
  (tournament, context, { applied }) => pauseAtFlightEnd(tournament, context, applied),
  stopClockWithTournament,
];
