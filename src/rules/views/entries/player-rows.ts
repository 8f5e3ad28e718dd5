import { z } from 'zod';
import { addTo } from '../../core/sums.ts';
import { endingDeal } from '../../deals/deals.ts';
import { EXITS } from '../../entries/field.ts';
import { isOnBreak } from '../../hand-for-hand/hands.ts';
import { netOf } from '../../money/cash-book.ts';
import { spendingByPlayer } from '../../money/ledger-totals.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import { extraPrizesByPlayer } from '../../prizes/extra-prizes.ts';
import { isCountCurrent } from '../../tournament/chips/counts.ts';
import type { Names } from '../../tournament/lookups.ts';
import { advanceOf, amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import type { Results, Standing } from '../../tournament/recorded-results.ts';
import { disqualifiedFromSatellite } from '../../satellites/disqualified.ts';
import { sidePotsWonByPlayer } from '../../tournament/side-pots/pot-money.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';

export const PlayerRow = z
  .object({
    player_id: z.string(),
    name: z.string(),
    numbered_name: z.string().nullable().describe('Such as "John Smith #12", if another entrant has the same name'),
    status: z.enum(['active', 'busted', 'waiting', 'deal', 'winner', 'refunded']),
    table_id: z.string().nullable(),
    seat: z.int().nullable(),
    place: z.int().nullable(),
    prize: z.int().describe('In cash'),
    ticket: z.int().describe('The value of a ticket won in a satellite, or 0'),
    extra_prize: z.string().optional().describe('What they have won besides money, if anything'),
    bounty: z.int().describe('Their head'),
    bounty_won: z.int().describe("In cash, with the winner's own head"),
    side_pots_won: z.int().describe('From all the side pots. It is no part of `net`'),
    knockouts: z.int(),
    points: z.number(),
    paid: z.int().describe('The price of all their purchases'),
    net: z.int(),
    due: z.int().describe('Still to change hands: above zero to the player, below zero from them'),
    bounty_due: z.int().describe('The part of `due` that is for bounties'),
    side_pot_due: z.int().describe('The part of `due` that is from side pots'),
    advance: z.int().describe('Winnings paid to someone who is back in. They count in `due`, but wait for the result'),
    rebuys: z.int(),
    re_entries: z.int(),
    add_ons: z.int(),
    chips: z.int().nullable().describe('As last counted'),
    counted_at_ms: z.int().optional().describe('When `chips` was counted, if it was'),
    is_count_current: z
      .literal(true)
      .optional()
      .describe('Only if no hand can have been played since `chips` was counted'),
    chips_bought: z.int().describe('Since they last came in, with any bonus'),
    refund: z.int().describe('What a cancellation hands back'),
    moves: z.int(),
    locked: z.boolean().describe('Felt never picks them to move'),
    played_ms: z.int().describe('In lives that have ended'),
    playing_since_ms: z.int().nullable().describe('The elapsed time at which their present life began'),
    exit: z.enum(EXITS).nullable(),
    is_placed_last: z
      .literal(true)
      .optional()
      .describe('Only if disqualified from a satellite. Their place then says nothing of when they went out'),
    out_in_round: z.int().nullable(),
    buy_in_action_id: z.string(),
    bust_action_id: z.string().nullable().describe('Their last bust, while they are out'),
    flight_id: z
      .string()
      .optional()
      .describe('Only in a finished event, for a player who missed its final day: their best flight'),
    flight_name: z.string().optional(),
  })
  .meta({ id: 'PlayerRow' });
export type PlayerRow = z.infer<typeof PlayerRow>;

function statusOfPlayer(tournament: Tournament, player_id: string, place: number | null): PlayerRow['status'] {
  const { cancelled, field, results, seating, deals } = tournament;
  if (cancelled) return 'refunded';
  if (field.out.has(player_id)) return field.out.get(player_id)?.exit === 'ticket' ? 'winner' : 'busted';
  // A milestone satellite can end with players still in, once others have taken every ticket.
  if (results?.payouts.tickets && place !== 1) return 'busted';
  // A bagged flight has results and no winner. Its players keep their seats, by which their bags are listed.
  if (results && statusOf(tournament) !== 'bagged') return endingDeal(deals) ? 'deal' : 'winner';
  return seating.seats.has(player_id) ? 'active' : 'waiting';
}

/** Gives one row for each player, in order of entry. */
export function playerRows(
  tournament: Tournament,
  results: Results,
  names: Pick<Names, 'player' | 'recordedName'>,
): PlayerRow[] {
  const { field, seating, stacks, cancelled } = tournament;
  const standings = new Map<string, Standing>();
  for (const standing of results.standings) standings.set(standing.player_id, standing);
  const amounts_due = amountsDueByPlayer(tournament, results);
  const side_pots_won = sidePotsWonByPlayer(tournament);
  const extra_prizes = extraPrizesByPlayer(tournament, results.standings);
  const last_ids = disqualifiedFromSatellite(tournament);
  const ended_ms = new Map<string, number>();
  for (const { players, elapsed_ms } of field.busts)
    for (const { player_id } of players) addTo(ended_ms, player_id, elapsed_ms);

  const { reading } = tournament.clock;
  const is_in_play = reading.state === 'running' && !isOnBreak(reading, tournament.config);

  const rows: PlayerRow[] = [];
  spendingByPlayer(ledgerWithBags(tournament)).forEach((spending, player_id) => {
    const {
      place = null,
      prize = 0,
      ticket = 0,
      head = 0,
      bounty_won = 0,
      knockouts = 0,
      points = 0,
    } = standings.get(player_id) ?? {};
    const status = statusOfPlayer(tournament, player_id, place);
    const seat = status === 'active' ? seating.seats.get(player_id) : undefined;
    const bust = field.out.get(player_id);
    const due = amounts_due.get(player_id);
    const { paid, last_began_ms, earlier_began_ms } = spending;
    const shown_name = names.player(player_id);
    const name = names.recordedName(player_id) ?? shown_name;
    // An empty field is undefined, so that JSON leaves it out and an update still sees it change.
    rows.push({
      player_id,
      name,
      numbered_name: shown_name === name ? null : shown_name,
      status,
      table_id: seat?.table_id ?? null,
      seat: seat?.seat ?? null,
      place,
      prize,
      ticket,
      extra_prize: extra_prizes.get(player_id),
      bounty: head,
      bounty_won,
      side_pots_won: side_pots_won.get(player_id) ?? 0,
      knockouts,
      points,
      paid,
      net: cancelled ? 0 : prize + ticket + bounty_won - paid,
      due: due ? netOf(due) : 0,
      bounty_due: due?.bounty ?? 0,
      side_pot_due: due?.side_pot ?? 0,
      advance: due ? advanceOf(tournament, player_id, due) : 0,
      rebuys: spending.rebuy,
      re_entries: spending.re_entry,
      add_ons: spending.add_on,
      chips: stacks.counts.get(player_id) ?? null,
      counted_at_ms: stacks.count_times.get(player_id)?.at_ms,
      is_count_current: (!is_in_play && isCountCurrent(tournament, player_id, reading)) || undefined,
      chips_bought: spending.chips,
      refund: tournament.refunds.get(player_id) ?? 0,
      moves: seating.moves.get(player_id) ?? 0,
      locked: seating.locked.has(player_id),
      played_ms: Math.max(0, (ended_ms.get(player_id) ?? 0) - earlier_began_ms - (bust ? last_began_ms : 0)),
      playing_since_ms: bust ? null : last_began_ms,
      exit: bust?.exit ?? null,
      is_placed_last: last_ids.includes(player_id) || undefined,
      out_in_round: bust?.round_number ?? null,
      buy_in_action_id: spending.first_action_id,
      bust_action_id: bust?.action_id ?? null,
    });
  });
  return rows;
}
