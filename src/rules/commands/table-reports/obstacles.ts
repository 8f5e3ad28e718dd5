// The staff view shows these for many cards at once, so they are quick checks. Accepting then runs the whole command too.
import { Refusal, refuse } from '../../core/refusal.ts';
import { purchaseName } from '../../money/purchases.ts';
import { dealingTables } from '../../hand-for-hand/hands.ts';
import type { Seat, Table } from '../../seating/seating.ts';
import { playersIn, type ReportSource } from '../../table-reports/reports.ts';
import type { Reading } from '../../clock/reading.ts';
import { saleWindowFor } from '../../tournament/entries/cut-offs.ts';
import type { Names } from '../../tournament/lookups.ts';
import { reportsBindingOn } from '../../tournament/table-reports/binding.ts';
import type { Card } from '../../tournament/table-reports/cards.ts';
import { requireNoEarlierReport } from '../report-guards.ts';
import { bustCountOf } from '../../tournament/table-reports/lives.ts';
import { hasBoughtSince, howPlayedOn, type PlayedOn } from '../../tournament/table-reports/played-on.ts';
import {
  proposedBust,
  proposedCounts,
  proposedRebuyer,
  type ProposedBust,
  type ProposedExit,
} from '../../tournament/table-reports/proposals.ts';
import { slotWhenReported } from '../../tournament/table-reports/when-reported.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import { requireSomeoneLeft } from '../entries/exits.ts';
import { requireHitmanNamed, requireValidHitmen } from '../entries/hitman-guards.ts';
import {
  findOpenTable,
  findSeatOf,
  requireEntered,
  requireNoDeal,
  requireNotCancelled,
  requireNotOver,
  requireRunning,
} from '../guards.ts';
import { requireUnderLimit } from '../money/sales.ts';
import { requireMayGoOut } from '../shootouts/guards.ts';

export const OBSTACLE_KINDS = ['stale', 'needs_change', 'needs_earlier'] as const;

/** An obstacle is why a card can't be accepted as it stands. It follows from the tournament, and is never stored. */
export interface Obstacle {
  kind: (typeof OBSTACLE_KINDS)[number];
  refusal: Refusal;
}

function obstacle(kind: Obstacle['kind'], ...refusals: (Refusal | null)[]): Obstacle | null {
  const refusal = refusals.find(Boolean);
  return refusal ? { kind, refusal } : null;
}

function refusalIn(found: Seat | Table | Refusal): Refusal | null {
  return found instanceof Refusal ? found : null;
}

export function requireNotBagged(tournament: Tournament): Refusal | null {
  return statusOf(tournament) === 'bagged' ? refuse('bagged') : null;
}

function requireMayRebuy(tournament: Tournament, player_id: string, reading: Reading, names: Names): Refusal | null {
  const player = names.player(player_id);
  const purchase = purchaseName('rebuy');
  const state = saleWindowFor(tournament, 'rebuy', reading, true);
  if (state === 'none') return refuse('not_offered', { purchase });
  if (tournament.field.out.get(player_id)?.exit === 'disqualification') return refuse('disqualified', { player });
  return (
    requireNoDeal(tournament) ??
    (state === 'open' ? null : refuse('window_closed', { purchase, state })) ??
    (names.isErased(player_id) ? refuse('player_erased.entry') : null) ??
    requireUnderLimit(tournament, { kind: 'rebuy', player_id }, player)
  );
}

/** A player's second bust can be recorded only once their first bust and its rebuy have been. */
function requireEarlierLifeAnswered(
  tournament: Tournament,
  source: ReportSource,
  { player_id, life }: ProposedExit,
  names: Names,
): Refusal | null {
  if (life <= bustCountOf(tournament, player_id) && !tournament.field.out.has(player_id)) return null;
  const waits = reportsBindingOn(tournament, source)
    .flatMap(playersIn)
    .some((one) => one.player_id === player_id && one.life < life);
  return waits ? refuse('earlier_report', { player: names.player(player_id) }) : null;
}

function refuseAsPlayedOn(played_on: PlayedOn | null, player: string, names: Names): Refusal | null {
  if (!played_on) return null;
  if (played_on.by === 'knockout')
    return refuse('played_on.knockout', { player, loser: names.player(played_on.loser_id) });
  return refuse(`played_on.${played_on.by}`, { player });
}

export function obstacleToBust(
  tournament: Tournament,
  { players, when, source }: ProposedBust,
  names: Names,
): Obstacle | null {
  const { field, config, seating } = tournament;
  const slot = slotWhenReported(tournament, when);
  const { bounty_rules } = field.busts[slot.position] ?? { bounty_rules: config.bounty };
  const facts = { ...slot, bounty_rules, player_ids: players.map(({ player_id }) => player_id) };
  const seated = players.flatMap((one) => {
    const seat = seating.seats.get(one.player_id);
    return seat ? { ...one, seat } : [];
  });
  // A hitman who still has the seat and the stack that they had then needs no search of the busts.
  const isInDoubt = (id: string): boolean =>
    facts.player_ids.includes(id) || !seating.seats.has(id) || hasBoughtSince(tournament, id, slot.order);
  const each = (check: (player: ProposedExit) => Refusal | null): (Refusal | null)[] => players.map(check);
  const in_shootout = config.shootout ? requireMayGoOut(tournament, seated, names) : null;
  return (
    obstacle('stale', requireRunning(tournament), requireNotBagged(tournament)) ??
    obstacle('needs_earlier', ...each((one) => requireEarlierLifeAnswered(tournament, source, one, names))) ??
    obstacle('stale', ...each(({ player_id }) => refusalIn(findSeatOf(tournament, player_id, names)))) ??
    obstacle(
      'stale',
      ...each((one) => refuseAsPlayedOn(howPlayedOn(tournament, one, slot), names.player(one.player_id), names)),
    ) ??
    obstacle(in_shootout?.code === 'already_through' ? 'stale' : 'needs_change', in_shootout) ??
    obstacle('needs_earlier', requireNoEarlierReport(tournament, players, slot, names)) ??
    obstacle(
      'needs_change',
      requireSomeoneLeft(tournament, players.length),
      ...each(
        (one) =>
          requireHitmanNamed(one.hitman_ids, facts) ??
          requireValidHitmen(tournament, one.hitman_ids.filter(isInDoubt), facts, names),
      ),
    )
  );
}

export function obstacleTo(tournament: Tournament, card: Card, reading: Reading, names: Names): Obstacle | null {
  const table = findOpenTable(tournament, card.first.table_id);
  switch (card.kind) {
    case 'bust': {
      const bust = proposedBust(tournament, card);
      const rebuys = bust.players.map((one) =>
        one.rebuy ? requireMayRebuy(tournament, one.player_id, reading, names) : null,
      );
      return obstacleToBust(tournament, bust, names) ?? obstacle('needs_change', ...rebuys);
    }
    case 'rebuy': {
      const player_id = proposedRebuyer(card);
      return obstacle(
        'stale',
        // A rebuy can reopen a tournament that closed while rebuys were on sale.
        tournament.field.out.has(player_id) ? requireNotCancelled(tournament) : requireNotOver(tournament),
        requireNotBagged(tournament),
        requireEntered(tournament, player_id, names),
        requireMayRebuy(tournament, player_id, reading, names),
      );
    }
    case 'button':
      return obstacle('stale', requireNotOver(tournament), refusalIn(table));
    case 'hand': {
      const is_over = tournament.hands.current?.hand_id !== card.first.hand?.hand_id;
      const has_no_game = !(table instanceof Refusal) && !dealingTables(tournament.seating).includes(table);
      return obstacle(
        'stale',
        is_over ? refuse('hand_over') : null,
        refusalIn(table),
        has_no_game ? refuse('no_game', { table: table.name }) : null,
      );
    }
    case 'counts': {
      const is_outdated = proposedCounts(tournament, card).length === 0;
      return obstacle(
        'stale',
        requireNotOver(tournament),
        requireNotBagged(tournament),
        is_outdated ? refuse('counts_outdated') : null,
      );
    }
    case 'floor':
      return obstacle('stale', requireNotOver(tournament));
  }
}
