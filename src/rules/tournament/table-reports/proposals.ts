// A proposal is what accepting a card would record, put together from all of the card's reports.
import { changeCount, type CountChange } from '../../chips/stacks.ts';
import { present } from '../../core/assert.ts';
import type { Chips } from '../../core/units.ts';
import { bustsOf, bustsOnHand, bustedPlayerIn, handIdOf, isStillIn } from '../../entries/field.ts';
import {
  ofKind,
  type Report,
  type ReportedPlayer,
  type ReportTime,
  type StartingStack,
} from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';
import type { Card } from './cards.ts';
import { hasLifeEnded } from './lives.ts';
import { hasBoughtSince } from './played-on.ts';

/** A report that was left unanswered for longer than this may have been a slip, so a new bust does not take its time. */
const SAME_BUST_MS = 10 * 60_000;

/** This says when and where a reported bust happened. */
export interface ReportedWhen extends Pick<ReportTime, 'order' | 'at_ms' | 'elapsed_ms' | 'round_number'> {
  hand_id: string | null;
  /** The map has the table where each player sat, since they may have been moved since. */
  table_ids: ReadonlyMap<string, string>;
}

export interface ProposedExit {
  player_id: string;
  life: number;
  hitman_ids: string[];
  stack: Chips | null;
  rebuy: boolean;
}

export interface ProposedBust {
  players: ProposedExit[];
  earlier_stacks: StartingStack[];
  when: ReportedWhen;
}

function whenOf(
  { order, at_ms, elapsed_ms, round_number, hand }: Report,
  all: readonly Report<'bust'>[],
): ReportedWhen {
  const seats = all.toReversed().flatMap(({ players }) => players);
  const table_ids = new Map(seats.map(({ player_id, seat }) => [player_id, seat.table_id]));
  return { order, at_ms, elapsed_ms, round_number, hand_id: hand?.hand_id ?? null, table_ids };
}

/** A table's word counts for more than a player's, and a later word corrects an earlier one. */
function weightiestFirst(reports: readonly Report<'bust'>[]): Report<'bust'>[] {
  const fromTable = ({ source }: Report): number => Number(source.kind === 'table');
  return reports.toSorted((a, b) => fromTable(b) - fromTable(a) || b.seq - a.seq);
}

export function proposedBust(tournament: Tournament, card: Card): ProposedBust {
  const { field } = tournament;
  const reports = ofKind(card.reports, 'bust');
  const named = reports.flatMap(({ players }) => players);
  const weighed = weightiestFirst(reports).flatMap(({ players }) => players);
  const still_to_go = named.filter((one) => !hasLifeEnded(tournament, one));
  const players = [...new Map(still_to_go.map(({ player_id, life }) => [player_id, life]))].map(([player_id, life]) => {
    const said = weighed.filter((one) => one.player_id === player_id);
    return {
      player_id,
      life,
      hitman_ids: said.find(({ hitman_ids }) => hitman_ids.length > 0)?.hitman_ids ?? [],
      stack: said.find(({ stack }) => stack !== null)?.stack ?? null,
      rebuy: ofKind(card.reports, 'rebuy').some(({ player }) => player.player_id === player_id),
    };
  });

  const confirmed = reports.find(({ source }) => source.kind === 'table') ?? card.first;
  const first = present(
    reports.find(({ at_ms }) => confirmed.at_ms - at_ms <= SAME_BUST_MS),
    'the first report',
  );
  const when = whenOf(first, reports);
  // If some of the players have been recorded already, the rest join their hand.
  const gone = named.find((one) => hasLifeEnded(tournament, one));
  const recorded = gone && bustsOf(field, gone.player_id)[gone.life];
  if (recorded?.exit === 'bust') when.hand_id = handIdOf(recorded);

  const on_hand = bustsOnHand(field, when.hand_id);
  const earlier_stacks = reports
    .flatMap((report) => report.earlier_stacks)
    .filter(({ player_id }) => on_hand.some((bust) => bustedPlayerIn(bust, player_id)));
  return { players, earlier_stacks, when };
}

/**
 * Finds when a bust that the staff enter by hand was reported, if it was. A phone that only says whose it is never
 * decides a place without the staff's say.
 */
export function whenReported(tournament: Tournament, player_ids: string[], tapped_at_ms: number): ReportedWhen | null {
  const isOutSince = (one: ReportedPlayer, { order }: Report): boolean =>
    player_ids.includes(one.player_id) &&
    !hasLifeEnded(tournament, one) &&
    !hasBoughtSince(tournament, one.player_id, order);
  const reports = ofKind(tournament.table_reports.waiting.values(), 'bust')
    .filter(
      ({ source, at_ms }) => source.kind !== 'phone' && at_ms <= tapped_at_ms && tapped_at_ms - at_ms <= SAME_BUST_MS,
    )
    .filter((report) => report.players.some((one) => isOutSince(one, report)))
    .sort((a, b) => a.seq - b.seq);
  return reports[0] ? whenOf(reports[0], reports) : null;
}

/** Gives each player's latest reported count, as old as its report. One that something newer has outdated is left out. */
export function proposedCounts(tournament: Tournament, card: Card): (CountChange & { to: Chips })[] {
  const { field, stacks } = tournament;
  const latest = new Map(
    ofKind(card.reports, 'counts').flatMap((report) =>
      report.counts.map(({ player_id, chips }) => [player_id, { chips, report }] as const),
    ),
  );
  return [...latest].flatMap(([player_id, { chips, report }]) => {
    const { at_ms, elapsed_ms, levels_begun, order } = report;
    const is_recounted = (stacks.count_times.get(player_id)?.at_ms ?? 0) > at_ms;
    if (is_recounted || !isStillIn(field, player_id) || hasBoughtSince(tournament, player_id, order)) return [];
    return { ...changeCount(stacks, player_id, chips), to: chips, to_time: { at_ms, elapsed_ms, levels_begun } };
  });
}

export function proposedButton({ reports }: Card): number {
  return present(ofKind(reports, 'button').at(-1), 'a report of the button').seat;
}

export function proposedRebuyer({ reports }: Card): string {
  return present(ofKind(reports, 'rebuy')[0], 'a wish to rebuy').player.player_id;
}
