import { z } from 'zod';
import { MAX_BATCH } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { allAccepted, invalid, Refusal, refuse } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { Chips, Id, oneForEachPlayer } from '../../core/units.ts';
import { playersLeft, type BustedPlayer } from '../../entries/field.ts';
import { milestoneTarget } from '../../satellites/milestone-target.ts';
import { chipCount } from '../../tournament/chips/chips-in-play.ts';
import { eventOf, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { requireFieldSettled } from '../report-guards.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { ENTRY_UNDO } from '../entries/entry-undo.ts';
import { bustAt, recordBust, requireSomeoneLeft } from '../entries/exits.ts';
import { findSeatOf, requireRunning } from '../guards.ts';
import { namePlayers } from '../money/sales.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireTicketsToTake } from '../satellite-guards.ts';

const Taker = z.strictObject({
  player_id: Id,
  chips: Chips.optional().describe(
    'Their whole stack. With none given, their last count, or the target if that is more',
  ),
});

/** A count that is short of the target is taken to be out of date, since the TD says that the player has reached it. */
function takerOf(
  tournament: Tournament,
  { player_id, chips }: z.infer<typeof Taker>,
  names: Names,
): BustedPlayer | Refusal {
  const seat = findSeatOf(tournament, player_id, names);
  if (seat instanceof Refusal) return seat;
  const target = milestoneTarget(tournament.config) ?? 0;
  const stack = chips ?? Math.max(target, tournament.stacks.counts.get(player_id) ?? 0);
  if (stack < target) return refuse('below_target', { player: names.player(player_id), chips: stack, target });
  return { player_id, hitman_ids: [], stack, seat };
}

function chipsOf(players: readonly BustedPlayer[]): Chips {
  return sum(players.map(({ stack }) => stack ?? 0));
}

export const takeTicketCommands = {
  'take-ticket': command({
    summary:
      'In a milestone satellite, give a ticket to each player who has reached the target. Their chips leave play',
    role: 'floor',
    input: z.strictObject({ players: oneForEachPlayer(Taker, MAX_BATCH) }),
    decide(tournament, input, context) {
      const { field, hands } = tournament;
      const names = namesFor(tournament, context);
      const players =
        requireRunning(tournament) ?? allAccepted(input.players.map((one) => takerOf(tournament, one, names)));
      if (players instanceof Refusal) return players;
      const refusal =
        requireTicketsToTake(tournament, players.length) ??
        requireSomeoneLeft(tournament, players.length) ??
        requireFieldSettled(tournament, names);
      if (refusal) return refusal;
      const { chips_in_play } = chipCount(tournament);
      const staying = playersLeft(field) - players.length;
      if (chipsOf(players) > chips_in_play - staying)
        return invalid('players', message('invalid.no_chips_for_the_rest', { chips: chips_in_play }));
      const facts = { exit: 'ticket', hand_id: hands.current?.hand_id ?? null, players } as const;
      return [
        recordBust(tournament, bustAt(tournament, field.busts.length, facts, context), field.busts.length),
        ...players.map(({ player_id }): Event => ({ type: 'seating.left', player_id })),
      ];
    },
    describe(action, names) {
      const { players } = eventOf(action, 'field.busted').bust;
      const value = names.money(eventOf(action, 'field.place_announced').ticket ?? 0);
      return sentences(
        message('feed.took_ticket', { players: namePlayers(players, names), count: players.length, value }),
        message('feed.remove_chips', { chips: chipsOf(players) }),
      );
    },
    undo: ENTRY_UNDO,
    reply: EMPTY_REPLY,
  }),
};
