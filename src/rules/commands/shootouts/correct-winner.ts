import { z } from 'zod';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { bustedPlayerIn, findBust, findVoidedBust, oldPositionOf, type Bust } from '../../entries/field.ts';
import { isInPlay, matchLostBy, roundReachedBy, type Entrant, type PlayedMatch } from '../../shootouts/matches.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { dropCounts } from '../../tournament/shootouts/stacks.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { bustAt, finishParams, recordBust } from '../entries/exits.ts';
import { requireHitmenPresent } from '../entries/hitman-guards.ts';
import { requireEntered, requireNoDeal, requireNotCancelled } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';

/** In a swap, `loser` was recorded as out of the match and `survivor` as through, and the truth is the other way round. */
interface Swap {
  match: PlayedMatch;
  loser: Entrant & { bust: Bust };
  survivor: Entrant;
}

const CHANGED = refuse('changed_since.result');

function findSwap(tournament: Tournament, loser_id: string, survivor_id: string, names: Names): Swap | Refusal {
  const { field } = tournament;
  const refusal =
    requireNotCancelled(tournament) ??
    requireNoDeal(tournament) ??
    requireEntered(tournament, loser_id, names) ??
    requireEntered(tournament, survivor_id, names);
  if (refusal) return refusal;
  const bust = field.out.get(loser_id);
  const [player, other] = [names.player(loser_id), names.player(survivor_id)];
  const match = matchLostBy(tournament, loser_id, bust);
  const loser = match?.losers.find((one) => one.bust === bust && one.player_id === loser_id);
  const survivor = match?.survivors.find(({ player_id }) => player_id === survivor_id);
  if (!match || !loser || !survivor || isInPlay(match)) return refuse('not_that_result', { player, other });
  if (loser.bust.exit !== 'bust' || (match.is_final && loser.bust !== match.losers.at(-1)?.bust))
    return refuse('not_that_result.undo', { player });
  if (field.out.has(survivor_id) || roundReachedBy(tournament, survivor_id) > match.round + 1)
    return refuse('played_on', { player: other, round: names.shootoutRound(match.round + 1) });
  return { match, loser, survivor };
}

/** `busts` is the order of finishing with the survivor's bust in it, which `goes_out` records. */
function swapPlayers(tournament: Tournament, swap: Swap, busts: Bust[], goes_out: Event, names: Names): Decision {
  const { match, loser, survivor } = swap;
  const { player_id } = loser;
  const without_loser = busts.map((bust) =>
    bust.action_id === loser.bust.action_id
      ? { ...bust, players: bust.players.filter((one) => one.player_id !== player_id) }
      : bust,
  );
  const is_seat_taken = match.survivors.some(({ seat }) => isSame(seat, loser.seat));
  const own_seat = is_seat_taken ? survivor.seat : loser.seat;
  const to = match.is_drawn_on ? present(tournament.seating.seats.get(survivor.player_id), 'a seat') : own_seat;
  return (
    requireHitmenPresent(tournament, without_loser, names) ?? [
      {
        type: 'shootout.replaced',
        player_id,
        replaced_id: survivor.player_id,
        seat: match.is_drawn_on ? own_seat : null,
      },
      goes_out,
      { type: 'field.bust_voided', action_id: loser.bust.action_id, player_id },
      { type: 'seating.left', player_id: survivor.player_id },
      { type: 'seating.seated', player_id, to },
      ...dropCounts(tournament, [survivor.player_id]),
    ]
  );
}

/** The player who really lost goes out last at that table, so the knockouts that they made there stay theirs. */
function correct(tournament: Tournament, swap: Swap, context: Context): Decision {
  const { match, loser, survivor } = swap;
  const { busts } = tournament.field;
  const last = present(match.losers.at(-1), 'the last bust').bust;
  const position = busts.indexOf(last) + 1;
  const had_hitman = bustedPlayerIn(loser.bust, loser.player_id)?.hitman_ids.length !== 0;
  const players = [{ ...survivor, hitman_ids: had_hitman ? [loser.player_id] : [], stack: null }];
  const bust = {
    ...bustAt(tournament, position, { exit: 'bust', hand_id: null, players }, context),
    round_number: last.round_number,
    elapsed_ms: last.elapsed_ms,
    bounty_rules: loser.bust.bounty_rules,
  };
  const goes_out = recordBust(tournament, bust, position);
  return swapPlayers(tournament, swap, busts.toSpliced(position, 0, bust), goes_out, namesFor(tournament, context));
}

function undoCorrection(tournament: Tournament, action: Action, context: Context): Decision {
  const { field, seq } = tournament;
  const names = namesFor(tournament, context);
  const { replaced_id } = eventOf(action, 'shootout.replaced');
  const { action_id, player_id } = eventOf(action, 'field.bust_voided');
  const made_id = findEvent(action, 'field.bust_restored')?.action_id ?? action.action_id;
  const voided = findVoidedBust(field, action_id, player_id);
  if (!voided || field.out.get(replaced_id)?.action_id !== made_id) return CHANGED;
  const swap = findSwap(tournament, replaced_id, player_id, names);
  if (swap instanceof Refusal) return swap;
  if (voided.busted_player.seat.table_id !== swap.match.table_id) return CHANGED;
  const standing = findBust(field, action_id);
  const { position, order } = oldPositionOf(field, voided.bust, seq + 1);
  const busts = standing
    ? field.busts.map((one) => (one === standing ? { ...one, players: [...one.players, voided.busted_player] } : one))
    : field.busts.toSpliced(position, 0, { ...voided.bust, order, players: [voided.busted_player] });
  const goes_out: Event = { type: 'field.bust_restored', action_id, player_id, goes_out: true };
  return swapPlayers(tournament, swap, busts, goes_out, names);
}

export const correctWinnerCommands = {
  'shootout/correct': command({
    summary: 'Say that a player who was recorded as out went through, and not another. The next round stays as drawn',
    role: 'floor',
    input: z.strictObject({ player_id: Id, instead_of_id: Id.describe('Who was recorded as through from that table') }),
    decide(tournament, { player_id, instead_of_id }, context) {
      if (!tournament.config.shootout) return refuse('not_a_shootout');
      const swap = findSwap(tournament, player_id, instead_of_id, namesFor(tournament, context));
      return swap instanceof Refusal ? swap : correct(tournament, swap, context);
    },
    describe(action, names) {
      const { player_id, replaced_id } = eventOf(action, 'shootout.replaced');
      return message('feed.winner_corrected', {
        player: names.player(player_id),
        other: names.player(replaced_id),
        ...finishParams(action, replaced_id, names),
      });
    },
    undo: {
      label: (action, names) =>
        message('undo_label.winner_corrected', {
          player: names.player(eventOf(action, 'shootout.replaced').player_id),
        }),
      decide: undoCorrection,
      // A player's sheet undoes their last bust by naming their part of its action, which here is all of it.
      count: () => 1,
    },
    reply: EMPTY_REPLY,
  }),
};
