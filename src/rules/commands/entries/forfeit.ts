import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { message, sentences } from '../../core/message.ts';
import { invalid, Refusal } from '../../core/refusal.ts';
import { Chips, Id } from '../../core/units.ts';
import { matchOfPlayer } from '../../shootouts/matches.ts';
import { chipCount, chipsBought } from '../../tournament/chips/chips-in-play.ts';
import { eventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { requireNoEarlierReport } from '../report-guards.ts';
import { command } from '../command.ts';
import { findSeatOf, requireRunning } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { ENTRY_UNDO } from './entry-undo.ts';
import { bustAt, finishParams, recordBust, requireSomeoneLeft } from './exits.ts';

export const forfeitCommands = {
  forfeit: command({
    summary: 'Take a player out, with their chips. They take the next place, and nobody wins their head',
    role: 'floor',
    input: z.strictObject({
      player_id: Id,
      chips: Chips.optional().describe(
        'Those that leave play. With none given, their last count, else what they bought',
      ),
      disqualified: z
        .boolean()
        .default(false)
        .describe('They may not rebuy or re-enter, and in a satellite they finish last'),
    }),
    decide(tournament, { player_id, chips, disqualified }, context) {
      const { field, stacks, hands } = tournament;
      const names = namesFor(tournament, context);
      const seat = requireRunning(tournament) ?? findSeatOf(tournament, player_id, names);
      if (seat instanceof Refusal) return seat;
      const fresh_stack = matchOfPlayer(tournament, player_id)?.chips ?? undefined;
      const counted = chips ?? stacks.counts.get(player_id) ?? fresh_stack;
      const chips_removed = counted ?? chipsBought(tournament, player_id);
      const { chips_in_play } = chipCount(tournament);
      if (chips_removed > chips_in_play)
        return invalid('chips', message('invalid.only_so_many_chips', { chips: chips_in_play }));
      // An uncounted stack stays null here. Felt estimates it for the chips in play, but an estimate must not decide a
      // place.
      const players = [{ player_id, hitman_ids: [], stack: chips ?? null, seat }];
      // In hand-for-hand play a forfeit counts in the hand, or it would come between that hand's busts and break their
      // tie.
      const hand_id = hands.current?.hand_id ?? null;
      const bust = bustAt(
        tournament,
        field.busts.length,
        {
          exit: disqualified ? 'disqualification' : 'forfeit',
          hand_id,
          players,
          chips_removed,
          ...(counted === undefined && { removes_all_bought: true }),
        },
        context,
      );
      return (
        requireSomeoneLeft(tournament, 1) ??
        requireNoEarlierReport(tournament, players, bust, names) ?? [
          recordBust(tournament, bust, field.busts.length),
          { type: 'seating.left', player_id },
        ]
      );
    },
    describe(action, names) {
      const { exit, players, chips_removed = 0 } = eventOf(action, 'field.busted').bust;
      const { player_id } = present(players[0], 'the player');
      return sentences(
        message('feed.forfeited', { player: names.player(player_id), exit, ...finishParams(action, player_id, names) }),
        message('feed.remove_chips', { chips: chips_removed }),
      );
    },
    undo: ENTRY_UNDO,
    reply: EMPTY_REPLY,
  }),
};
