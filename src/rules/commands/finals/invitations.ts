import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { notFound, Refusal, refuse } from '../../core/refusal.ts';
import { Chips, Id } from '../../core/units.ts';
import { announceMoves, FINAL_ANSWERS, type Choices } from '../../finals/final.ts';
import { choicesOf, invitationFor, invitationsOf, movesBetween, type Invitation } from '../../finals/invitations.ts';
import { stackFault } from '../../finals/stacks.ts';
import type { Context } from '../../tournament/context.ts';
import { buyInOf } from '../../tournament/entries/buy-in-of.ts';
import { eventOf, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision, type Undo } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { findOpenFinal } from './final-guards.ts';

/**
 * Changes some of one player's choices, unless that would take a place or a stack from someone who has checked in. An undo
 * gives the `seq` of its action, since whoever had checked in before that action owes it nothing.
 */
function choose(
  tournament: Tournament,
  given_id: string,
  changes: Partial<Choices>,
  context: Context,
  since_seq = 0,
): Decision {
  const final = findOpenFinal(tournament);
  if (final instanceof Refusal) return final;
  const [player_id = given_id] = context.idsOf(given_id);
  const player = namesFor(tournament, context).player(player_id);
  const from = choicesOf(final, player_id, context);
  const to = { ...from, ...changes };
  if (isSame(from, to)) return refuse('nothing_changed.invitation', { player });
  const changed = { ...final, choices: new Map(final.choices).set(player_id, to) };
  const { in_ids, out_ids } = movesBetween(final, changed, tournament.config, context);
  const hasCheckedIn = (id: string): boolean => {
    const buy_in = buyInOf(tournament, id, context);
    return buy_in !== undefined && (context.findAction(buy_in.action_id)?.seq ?? Infinity) > since_seq;
  };
  if (hasCheckedIn(player_id) && (out_ids.includes(player_id) || from.chips !== to.chips))
    return refuse('finalist_checked_in', { player });
  if (out_ids.some(hasCheckedIn)) return refuse('final_place_taken');
  const others = (ids: string[]): string[] => ids.filter((id) => id !== player_id);
  return [
    { type: 'final.choices_set', player_id, from, to },
    ...announceMoves({ in_ids: others(in_ids), out_ids: others(out_ids) }),
  ];
}

function findInvitation(tournament: Tournament, player_id: string, context: Context): Invitation | Refusal {
  const final = findOpenFinal(tournament);
  if (final instanceof Refusal) return final;
  if (context.playerName(player_id) === undefined) return notFound('player');
  return (
    invitationFor(invitationsOf(final, tournament.config, context), player_id, context) ??
    refuse('not_invited', { player: namesFor(tournament, context).player(player_id), status: 'none' })
  );
}

function playerIn(action: Action, names: Names): { player: string } {
  return { player: names.player(eventOf(action, 'final.choices_set').player_id) };
}

/** An undo puts back only what its action changed, so a stack can be undone after the player has answered. */
const undo: Undo = {
  label: (action, names) => message('undo_label.invitation', playerIn(action, names)),
  decide(tournament, action, context) {
    const { player_id, from, to } = eventOf(action, 'final.choices_set');
    const now = tournament.final ? choicesOf(tournament.final, player_id, context) : to;
    const keys = (Object.keys(to) as (keyof Choices)[]).filter((key) => from[key] !== to[key]);
    if (keys.some((key) => now[key] !== to[key]))
      return refuse('changed_since.invitation', playerIn(action, namesFor(tournament, context)));
    return choose(tournament, player_id, Object.fromEntries(keys.map((key) => [key, from[key]])), context, action.seq);
  },
};

const shared = { role: 'floor', undo, reply: EMPTY_REPLY } as const;

export const invitationCommands = {
  'final/answer': command({
    ...shared,
    summary: 'Record that a finalist accepts or declines. A declined place goes to the next in line',
    input: z.strictObject({ player_id: Id, answer: z.enum(FINAL_ANSWERS) }),
    decide(tournament, { player_id, answer }, context) {
      const invitation = findInvitation(tournament, player_id, context);
      return invitation instanceof Refusal ? invitation : choose(tournament, player_id, { answer }, context);
    },
    describe(action, names) {
      const is_declined = eventOf(action, 'final.choices_set').to.answer === 'declined';
      return message(is_declined ? 'feed.final_declined' : 'feed.final_accepted', playerIn(action, names));
    },
  }),

  'final/invite': command({
    ...shared,
    summary: 'Give a player who is tied at the cut an open place, or invite anyone else on top of the places',
    input: z.strictObject({ player_id: Id }),
    decide(tournament, { player_id }, context) {
      const final = findOpenFinal(tournament);
      if (final instanceof Refusal) return final;
      if (context.playerName(player_id) === undefined) return notFound('player');
      if (context.isErased(player_id)) return refuse('player_erased.entry');
      const { status } = invitationFor(invitationsOf(final, tournament.config, context), player_id, context) ?? {};
      if (status === 'invited')
        return refuse('already_invited', { player: namesFor(tournament, context).player(player_id) });
      if (status !== 'tied') return choose(tournament, player_id, { is_extra: true, answer: 'accepted' }, context);
      const last_pick = Math.max(0, ...Array.from(final.choices.values(), ({ pick_order }) => pick_order ?? 0));
      return choose(tournament, player_id, { pick_order: last_pick + 1 }, context);
    },
    describe(action, names) {
      const { is_extra } = eventOf(action, 'final.choices_set').to;
      return message(is_extra ? 'feed.final_extra' : 'feed.final_tie_settled', playerIn(action, names));
    },
  }),

  'final/stack': command({
    ...shared,
    summary: "Set a finalist's starting stack",
    input: z.strictObject({ player_id: Id, chips: Chips.nullable().describe("Null for the formula's") }),
    decide(tournament, { player_id, chips }, context) {
      const invitation = findInvitation(tournament, player_id, context);
      if (invitation instanceof Refusal) return invitation;
      const fault = chips === null ? null : stackFault(chips, tournament.config);
      const player = namesFor(tournament, context).player(player_id);
      return fault
        ? refuse('unplayable_stack', { player, fault }, 'invalid')
        : choose(tournament, player_id, { chips }, context);
    },
    describe(action, names) {
      const { chips } = eventOf(action, 'final.choices_set').to;
      return chips === null
        ? message('feed.final_stack_by_formula', playerIn(action, names))
        : message('feed.final_stack_set', { ...playerIn(action, names), chips });
    },
  }),
};
