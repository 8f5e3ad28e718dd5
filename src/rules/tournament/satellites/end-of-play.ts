import { bustsOnHand, playersLeft, stillIn } from '../../entries/field.ts';
import { loserOf, type Finish } from '../../entries/places.ts';
import { dealingTables } from '../../hand-for-hand/hands.ts';
import { ticketTakers } from '../../satellites/ticket-takers.ts';
import type { Event } from '../events.ts';
import { bindingBusts } from '../table-reports/binding.ts';
import type { Tournament } from '../tournament.ts';

/** A bust at a table that has yet to report would be on the same hand, and could change who wins the last ticket. */
function isHandUnderWay({ hands: { current, last_hand_id }, field, seating }: Tournament): boolean {
  if (!current) return false;
  const losers = bustsOnHand(field, current.hand_id).flatMap(({ players }) => players.map(loserOf));
  // If a late report shows that the last hand decided the tickets, the hand after it does not count.
  if (current.is_for_bubble && losers.length === 0 && bustsOnHand(field, last_hand_id).length > 0) return false;
  const reported = new Set([...current.finished_table_ids, ...losers.map(({ table_id }) => table_id)]);
  return dealingTables(seating).some(({ id }) => !reported.has(id));
}

/** A reported bust that came before the last one, or on the same hand, could change who wins the last ticket. */
function isWaitingForReports(tournament: Tournament): boolean {
  const last = tournament.field.busts.at(-1);
  return (
    !!last && bindingBusts(tournament).some(({ order, hand }) => order < last.order || hand?.hand_id === last.hand_id)
  );
}

/** A small field may start with a ticket for everyone. It plays on for as long as others can still enter. */
function isWaitingForEntries({ field, config, passed_cut_offs }: Tournament): boolean {
  return field.out.size === 0 && config.late_registration !== null && !passed_cut_offs.has('buy_in');
}

/** Says whether the tickets are decided but for the hand that some tables are still playing. */
export function isLastHand(tournament: Tournament, tickets_left: number): boolean {
  return (
    playersLeft(tournament.field) <= tickets_left && isHandUnderWay(tournament) && !isWaitingForEntries(tournament)
  );
}

/**
 * Gives the finish of those who are still in once a satellite has nothing more to decide, and none until then. They tie
 * for first if there is a ticket for each. Once the last ticket has been taken at a milestone, they play on only for
 * any cash that is left.
 */
export function satelliteFinishes(tournament: Tournament, tickets: number, has_cash_prize: boolean): Finish[] {
  const { field, started_at_ms } = tournament;
  const taken = ticketTakers(tournament).length;
  const [left, tickets_left] = [playersLeft(field), tickets - taken];
  const is_all_won = taken > 0 && tickets_left === 0 && !has_cash_prize;
  if (started_at_ms === null || left === 0 || (left > Math.max(tickets_left, 1) && !is_all_won)) return [];
  if (left > 1 && (isHandUnderWay(tournament) || isWaitingForReports(tournament) || isWaitingForEntries(tournament)))
    return [];
  return [{ place: tickets_left > 0 ? 1 : taken + 1, player_ids: stillIn(field) }];
}

/** Those who took a ticket at a milestone are first at once, and tie with any who are first when play ends. */
export function withTicketTakers(tournament: Tournament, top: readonly Finish[]): readonly Finish[] {
  const taker_ids = ticketTakers(tournament);
  if (taker_ids.length === 0) return top;
  const first_ids = top.find(({ place }) => place === 1)?.player_ids ?? [];
  return [{ place: 1, player_ids: [...taker_ids, ...first_ids] }, ...top.filter(({ place }) => place > 1)];
}

function mayReopen(event: Event): boolean {
  if (event.type === 'tournament.configured') return 'late_registration' in event.to;
  return ['hands.set', 'tournament.start_voided', 'tournament.cut_offs_set', 'table_reports.reopened'].includes(
    event.type,
  );
}

/**
 * A satellite can also end, or open again, with no change to its field or its pool: by a hand, a start, a
 * cut-off or a report.
 */
export function mayEndOrReopenSatellite({ config, results }: Tournament, decided: readonly Event[]): boolean {
  if (config.payouts.ticket_value === undefined) return false;
  return !results || decided.some(mayReopen);
}
