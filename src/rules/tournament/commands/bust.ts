import { z } from 'zod';
import { roundNumber } from '../../blinds/structure.ts';
import type { Casualty } from '../../entries/field.ts';
import { MAX_SEATS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { SeatDraw } from '../../seating/draw.ts';
import { openTables } from '../../seating/seating.ts';
import { Chips, Id } from '../../units.ts';
import { listed } from '../../wording.ts';
import { command, type Undo } from '../command.ts';
import { eventOf, type Event } from '../events.ts';
import { readingAt, type Tournament } from '../tournament.ts';
import { wordsFor, type Words } from '../words.ts';
import { findSeatOf, ifCancelled, ifOver } from './guards.ts';
import { NOTHING_MORE } from './replies.ts';

const MAX_OUT_ON_ONE_HAND = 100;

const allDifferent = (ids: string[]): boolean => new Set(ids).size === ids.length;

const Named = z.strictObject({
  player_id: Id,
  hitman_ids: z.array(Id).max(MAX_SEATS).refine(allDifferent, 'A hitman is named twice').default([]),
  stack: Chips.optional().describe('At the start of the hand. It ranks players who go out at one table'),
});
type Named = z.infer<typeof Named>;

const Hand = z.strictObject({
  players: z
    .array(Named)
    .min(1)
    .max(MAX_OUT_ON_ONE_HAND)
    .refine((players) => allDifferent(players.map(({ player_id }) => player_id)), 'A player is named twice'),
});

function casualtyOf(tournament: Tournament, named: Named, hand: Named[], words: Words): Casualty | Refusal {
  const { player_id, hitman_ids, stack = null } = named;
  const seat = findSeatOf(tournament, player_id, words);
  if (seat instanceof Refusal) return seat;
  // A hitman need not be at the same table: the hand may be reported after a move.
  for (const hitman_id of hitman_ids) {
    const hitman_seat = findSeatOf(tournament, hitman_id, words);
    if (hitman_seat instanceof Refusal) return hitman_seat;
    if (hand.some((other) => other.player_id === hitman_id)) {
      return new Refusal('hitman_is_out', `${words.player(hitman_id)} goes out on this hand, so is not its hitman.`);
    }
  }
  return { player_id, hitman_ids, stack, seat };
}

/** A restored player gets their old seat, else a draw, else the front of the queue. Nobody else moves. */
const undo: Undo = {
  label(action, words) {
    const { players } = eventOf(action, 'field.busted').bust;
    return `bust of ${listed(players.map(({ player_id }) => words.player(player_id)))}`;
  },
  decide(tournament, action, { random }) {
    const { action_id, players } = eventOf(action, 'field.busted').bust;
    const draw = new SeatDraw(openTables(tournament.seating), random);
    // Old seats are claimed first, so that one player's draw can't take another's.
    const old_seats = players.map(({ seat }) => draw.take(seat));
    const returns = players.map(({ player_id }, index): Event => {
      const to = old_seats[index] ?? draw.next();
      return to ? { type: 'seating.seated', player_id, to } : { type: 'seating.queued', player_id, returning: true };
    });
    return ifCancelled(tournament) ?? [{ type: 'field.bust_voided', action_id }, ...returns];
  },
};

export const bustCommands = {
  bust: command({
    summary: 'Record who went out. Several players mean one hand',
    role: 'floor',
    input: Hand,
    decide(tournament, { players: hand }, context) {
      const over = ifOver(tournament);
      if (over) return over;
      if (tournament.started_at_ms === null) {
        return new Refusal('not_started', 'Start the clock first. To take a player out before then, undo the buy-in.');
      }
      const words = wordsFor(tournament, context);
      const players: Casualty[] = [];
      for (const named of hand) {
        const casualty = casualtyOf(tournament, named, hand, words);
        if (casualty instanceof Refusal) return casualty;
        players.push(casualty);
      }
      if (players.length === tournament.seating.seats.size) {
        return new Refusal('nobody_left', 'That would leave nobody at the tables. Somebody won the hand.');
      }
      const { level, elapsed_ms } = readingAt(tournament, context);
      const round_number = roundNumber(tournament.config.levels, level);
      return [
        { type: 'field.busted', bust: { action_id: context.action_id, round_number, elapsed_ms, players } },
        ...players.map(({ player_id }): Event => ({ type: 'seating.left', player_id })),
      ];
    },
    tell: (action, words) =>
      eventOf(action, 'field.busted')
        .bust.players.map(({ player_id, hitman_ids }) =>
          hitman_ids.length > 0
            ? `${words.player(player_id)} was knocked out by ${listed(hitman_ids.map(words.player))}.`
            : `${words.player(player_id)} is out.`,
        )
        .join(' '),
    undo,
    reply: NOTHING_MORE,
  }),
};
