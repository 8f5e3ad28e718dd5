// These rules check a report as it arrives. Its sender has not signed in, so no refusal here holds a player's name.
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { bustedPlayerIn, bustsOnHand } from '../../entries/field.ts';
import type { Seat, Table } from '../../seating/seating.ts';
import type { Claim, RebuyBar, ReportedExit, ReportSource, ReportTime } from '../../table-reports/reports.ts';
import type { Context } from '../../tournament/context.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { requireRunning, requireSeatExists } from '../guards.ts';
import { requireUnderLimit } from '../money/sales.ts';
import { isSeatJustRefilled, lifeOfBust, lifeOfWish, waitingBustOf } from './repeats.ts';
import type { ExitInput, ReportInput } from './report-input.ts';
import { stacksUnseen } from './report-time.ts';

/** This is a report's sender, with the table that the report is about and the time at which it counts. */
export interface Reporter {
  source: ReportSource;
  table: Table;
  time: ReportTime;
}

type BustReport = Extract<ReportInput, { kind: 'bust' }>;
type Wish = { player_id: string; seen_seq?: number };

export const NOT_OWN_REPORT = refuse('not_own_report', {}, 'forbidden');

/** Gives a player's seat, or the one that they busted from. */
export function lastSeatOf({ seating, field }: Tournament, player_id: string): Seat | undefined {
  return seating.seats.get(player_id) ?? bustedPlayerIn(field.out.get(player_id), player_id)?.seat;
}

function findLastSeat(tournament: Tournament, { source, table }: Reporter, player_id: string): Seat | Refusal {
  if (source.kind !== 'table' && source.player_id !== player_id) return NOT_OWN_REPORT;
  const seat = lastSeatOf(tournament, player_id);
  return seat?.table_id === table.id ? seat : refuse('not_at_table');
}

function findSeat(tournament: Tournament, reporter: Reporter, player_id: string): Seat | Refusal {
  const seat = findLastSeat(tournament, reporter, player_id);
  return seat instanceof Refusal || !tournament.field.out.has(player_id) ? seat : refuse('already_out.reported');
}

function barToRebuy(
  tournament: Tournament,
  { time: { order } }: Reporter,
  { player_id, seen_seq }: Wish,
  context: Context,
): RebuyBar | undefined {
  if (stacksUnseen(tournament, player_id, { order, seen_seq }, context).length > 0) return 'sold';
  const state = windowsAt(tournament, readingAt(tournament, context)).rebuy;
  if (state !== 'open') return state;
  return requireUnderLimit(tournament, { kind: 'rebuy', player_id }, '') ? 'limit' : undefined;
}

function wishOf(tournament: Tournament, reporter: Reporter, wish: Wish, context: Context): Claim | Refusal {
  const { player_id } = wish;
  const seat = findLastSeat(tournament, reporter, player_id);
  if (seat instanceof Refusal) return seat;
  const bar = barToRebuy(tournament, reporter, wish, context);
  if (bar) return refuse('no_rebuy', { bar });
  return { kind: 'rebuy', player: { player_id, seat, life: lifeOfWish(tournament, reporter.source, player_id) } };
}

/** A player's own report may name anyone who has a seat, since the two may have been moved apart. */
function requireHitmenAtTable(
  { seating }: Tournament,
  { source, table }: Reporter,
  exits: ExitInput[],
): Refusal | null {
  const hitman_ids = exits.flatMap((exit) => exit.hitman_ids);
  if (exits.some(({ player_id }) => hitman_ids.includes(player_id))) return refuse('hitman_is_out.reported');
  const isThere = (seat?: Seat): boolean => !!seat && (source.kind !== 'table' || seat.table_id === table.id);
  return hitman_ids.every((id) => isThere(seating.seats.get(id))) ? null : refuse('not_at_table.hitman');
}

function bustClaims(
  tournament: Tournament,
  reporter: Reporter,
  input: BustReport,
  context: Context,
): Claim[] | Refusal {
  const { source, table, time } = reporter;
  const recorded = bustsOnHand(tournament.field, time.hand?.hand_id);
  const earlier_stacks = input.earlier_stacks.filter(({ player_id }) =>
    recorded.some((bust) => bustedPlayerIn(bust, player_id)?.seat.table_id === table.id),
  );
  // A player whose bust on this hand still waits is named again with their stack, which puts both on one card.
  const named_again = allAccepted(
    input.earlier_stacks
      .filter(
        (one) => !earlier_stacks.includes(one) && input.players.every(({ player_id }) => player_id !== one.player_id),
      )
      .map(({ player_id, stack }): ReportedExit | Refusal => {
        const [waiting, seat] = [
          waitingBustOf(tournament, source, player_id),
          findSeat(tournament, reporter, player_id),
        ];
        if (!waiting || waiting.report.hand?.hand_id !== time.hand?.hand_id) return refuse('not_on_hand.reported');
        return seat instanceof Refusal ? seat : { player_id, seat, life: waiting.life, hitman_ids: [], stack };
      }),
  );
  if (named_again instanceof Refusal) return named_again;

  const players = [...named_again];
  const others: Claim[] = [];
  let may_repeat = false;
  for (const exit of input.players) {
    const { player_id, hitman_ids, stack = null } = exit;
    const seat = findSeat(tournament, reporter, player_id);
    if (seat instanceof Refusal) return seat;
    const { life, may_repeat: is_soon } = lifeOfBust(tournament, source, exit, context);
    may_repeat ||= is_soon || (exit.is_by_seat && isSeatJustRefilled(tournament, player_id, seat, context));
    players.push({ player_id, seat, life, hitman_ids, stack });
    if (!exit.rebuy) continue;
    const bar = barToRebuy(tournament, reporter, { player_id, seen_seq: input.seen_seq }, context);
    others.push({ kind: 'rebuy', player: { player_id, seat, life }, ...(bar && { bar }) });
  }
  return (
    requireHitmenAtTable(tournament, reporter, input.players) ?? [
      { kind: 'bust', players, earlier_stacks, ...(may_repeat && { may_repeat }) },
      ...others,
    ]
  );
}

function requireHandInPlay({ hands: { current } }: Tournament, table: Table, number?: number): Refusal | null {
  if (!current) return refuse('not_hand_for_hand');
  if (current.number !== (number ?? current.number)) return refuse('hand_over');
  if (!current.finished_table_ids.includes(table.id)) return null;
  return refuse('nothing_changed.table_mark', { table: table.name, finished: true });
}

/** Gives what a report says. A bust can say more than one thing, and each of those is answered for itself. */
export function claimsOf(
  tournament: Tournament,
  reporter: Reporter,
  input: ReportInput,
  context: Context,
): Claim[] | Refusal {
  switch (input.kind) {
    case 'bust':
      return requireRunning(tournament) ?? bustClaims(tournament, reporter, input, context);
    case 'rebuy':
      return requireRunning(tournament) ?? allAccepted([wishOf(tournament, reporter, input, context)]);
    case 'button':
      return requireSeatExists(reporter.table, input.seat) ?? [{ kind: 'button', seat: input.seat }];
    case 'hand':
      return requireHandInPlay(tournament, reporter.table, input.hand_number) ?? [{ kind: 'hand' }];
    case 'counts': {
      const counts = allAccepted(
        input.counts.map((count) => {
          const seat = findSeat(tournament, reporter, count.player_id);
          return seat instanceof Refusal ? seat : { ...count, seat };
        }),
      );
      return counts instanceof Refusal ? counts : [{ kind: 'counts', counts }];
    }
    case 'floor':
      return [{ kind: 'floor', reason: input.reason ?? null }];
  }
}
