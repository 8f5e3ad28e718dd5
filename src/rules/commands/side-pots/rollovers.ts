import { z } from 'zod';
import { rolloverAccount } from '../../accounts/account.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { withPotIds } from '../../side-pots/side-pot-plans.ts';
import { potStateOf, type PotNamed, type Rollover } from '../../side-pots/side-pots.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf } from '../../tournament/events.ts';
import { originOfRollover, rolloverIdOf } from '../../tournament/side-pots/pot-money.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { requireNotCancelled, requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { findHighHand, POT_NAME } from './find-pot.ts';

function takeIn(tournament: Tournament, { pot_id, name }: PotNamed, rollover: Rollover, context: Context): Decision {
  const { id, currency, config, side_pots } = tournament;
  const { rollover_id, amount } = rollover;
  if (!withPotIds(config.side_pots).some((pot) => pot.id === pot_id && pot.kind === 'high_hand'))
    return refuse('no_such_side_pot', { name });
  if (potStateOf(side_pots, pot_id).outcome) return refuse('side_pot_closed.decided', { name });
  const is_waiting = amount > 0 && amount <= context.balanceOf(rolloverAccount(rollover_id), currency);
  if (!is_waiting || originOfRollover(rollover_id).tournament_id === id) return refuse('no_rollover');
  return requireNotOver(tournament) ?? [{ type: 'side_pots.rollover_taken', pot_id, name, rollover }];
}

function release({ currency }: Tournament, { pot_id, name }: PotNamed, rollover: Rollover, context: Context): Decision {
  const { rollover_id, amount } = rollover;
  const is_waiting = amount > 0 && amount <= context.balanceOf(rolloverAccount(rollover_id), currency);
  return is_waiting
    ? [{ type: 'side_pots.rollover_released', pot_id, name, rollover }]
    : refuse('nothing_to_release', { name });
}

export const rolloverCommands = {
  'side-pot/take-rollover': command({
    summary: "Add to a high hand all that has rolled over from another night's",
    role: 'floor',
    input: z.strictObject({ ...POT_NAME, rollover_id: Id.describe('From `GET /tournaments/{id}/rollovers`') }),
    decide(tournament, { name, rollover_id }, context) {
      const pot = findHighHand(tournament, name);
      if (pot instanceof Refusal) return pot;
      const amount = context.balanceOf(rolloverAccount(rollover_id), tournament.currency);
      const rollover = { action_id: context.action_id, rollover_id, amount };
      return takeIn(tournament, { pot_id: pot.id, name: pot.name }, rollover, context);
    },
    describe(action, names) {
      const { name, rollover } = eventOf(action, 'side_pots.rollover_taken');
      return message('feed.rollover_taken', { name, amount: names.money(rollover.amount) });
    },
    undo: {
      label: (action) => message('undo_label.rollover', { name: eventOf(action, 'side_pots.rollover_taken').name }),
      decide(tournament, action) {
        const taken = eventOf(action, 'side_pots.rollover_taken');
        if (potStateOf(tournament.side_pots, taken.pot_id).outcome?.won.length)
          return refuse('rollover_won', { name: taken.name });
        return requireNotCancelled(tournament) ?? [{ ...taken, type: 'side_pots.rollover_given_back' }];
      },
      redo(tournament, undo, context) {
        const given_back = eventOf(undo, 'side_pots.rollover_given_back');
        return takeIn(tournament, given_back, given_back.rollover, context);
      },
    },
    reply: EMPTY_REPLY,
  }),

  'side-pot/release-rollover': command({
    summary: "Give the house what has rolled over from this night's high hand, if no other night is to take it",
    role: 'admin',
    input: z.strictObject(POT_NAME),
    decide(tournament, { name }, context) {
      const pot = findHighHand(tournament, name);
      if (pot instanceof Refusal) return pot;
      const rollover_id = rolloverIdOf(tournament.id, pot.id);
      const amount = context.balanceOf(rolloverAccount(rollover_id), tournament.currency);
      const rollover = { action_id: context.action_id, rollover_id, amount };
      return release(tournament, { pot_id: pot.id, name: pot.name }, rollover, context);
    },
    describe(action, names) {
      const { name, rollover } = eventOf(action, 'side_pots.rollover_released');
      return message('feed.rollover_released', { name, amount: names.money(rollover.amount) });
    },
    undo: {
      label: (action) =>
        message('undo_label.rollover_released', { name: eventOf(action, 'side_pots.rollover_released').name }),
      decide: (tournament, action) =>
        requireNotCancelled(tournament) ?? [
          { ...eventOf(action, 'side_pots.rollover_released'), type: 'side_pots.release_voided' },
        ],
      redo(tournament, undo, context) {
        const voided = eventOf(undo, 'side_pots.release_voided');
        return release(tournament, voided, voided.rollover, context);
      },
    },
    reply: EMPTY_REPLY,
  }),
};
