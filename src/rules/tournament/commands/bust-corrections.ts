import { z } from 'zod';
import { casualtyIn, findBust } from '../../entries/field.ts';
import { notFound, Refusal } from '../../refusal.ts';
import { isSame } from '../../same.ts';
import { Id } from '../../units.ts';
import { listed } from '../../wording.ts';
import { command, type Context, type Decision } from '../command.ts';
import { eventOf, type Action } from '../events.ts';
import type { Tournament } from '../tournament.ts';
import { wordsFor, type Words } from '../words.ts';
import { clearOfHands, Hitmen, ifCannotPass, ifHitmanGone, ifNotHitmen, positionBefore } from './bust-order.ts';
import { ifCancelled } from './guards.ts';
import { NOTHING_MORE } from './replies.ts';

/** `wanted` counts the busts that are to come before it, in the order as it stands. */
function moveBust(tournament: Tournament, action_id: string, wanted: number, context: Context): Decision {
  const { busts } = tournament.field;
  const bust = findBust(tournament.field, action_id);
  if (!bust) return notFound('bust');
  const index = busts.indexOf(bust);
  const position = clearOfHands(tournament, wanted, bust.hand_id);
  const passed = position > index ? busts.slice(index + 1, position) : busts.slice(position, index);
  if (passed.length === 0) return new Refusal('nothing_changed', 'That is where it stands already.');
  const [was_after = null, after = null] = [busts[index - 1]?.action_id, busts[position - 1]?.action_id];
  const player_ids = bust.players.map(({ player_id }) => player_id);
  const [earlier, later] = position > index ? [passed, [bust]] : [[bust], passed];
  const gone_ids = [...tournament.field.out].flatMap(([id, last]) => (earlier.includes(last) ? [id] : []));
  const words = wordsFor(tournament, context);
  return (
    ifCancelled(tournament) ??
    ifCannotPass(tournament, bust, passed, words) ??
    ifHitmanGone(tournament, gone_ids, later, words) ?? [
      { type: 'field.bust_moved', action_id, player_ids, was_after, after },
    ]
  );
}

function movedNames(action: Action, words: Words): string {
  return listed(eventOf(action, 'field.bust_moved').player_ids.map(words.player));
}

export const bustCorrectionCommands = {
  reorder: command({
    summary: 'Move a bust in the order of finishing. Later busts stay',
    role: 'floor',
    input: z.strictObject({
      action_id: Id.describe('The bust'),
      before_action_id: Id.optional().describe('The bust that it came before. With none given, it came last'),
    }),
    decide(tournament, { action_id, before_action_id }, context) {
      const position = positionBefore(tournament, before_action_id);
      return position instanceof Refusal ? position : moveBust(tournament, action_id, position, context);
    },
    tell: (action, words) => `The bust of ${movedNames(action, words)} was moved in the order of finishing.`,
    undo: {
      label: (action, words) => `reordering of ${movedNames(action, words)}`,
      decide(tournament, action, context) {
        const { action_id, was_after } = eventOf(action, 'field.bust_moved');
        const position = tournament.field.busts.findIndex((bust) => bust.action_id === was_after) + 1;
        if (position > 0 || was_after === null) return moveBust(tournament, action_id, position, context);
        return new Refusal('changed_since', 'The bust that it followed has been undone. Move it back under Results.');
      },
    },
    reply: NOTHING_MORE,
  }),

  hitmen: command({
    summary: "Name or change a bust's hitmen. Heads and bounties follow",
    role: 'floor',
    input: z.strictObject({ action_id: Id.describe('The bust'), player_id: Id, hitman_ids: Hitmen }),
    decide(tournament, { action_id, player_id, hitman_ids: to }, context) {
      const bust = findBust(tournament.field, action_id);
      const from = casualtyIn(bust, player_id)?.hitman_ids;
      if (!bust || !from) return notFound('bust');
      if (bust.exit !== 'bust') return new Refusal('no_hitman', `A ${bust.exit} has no hitman.`);
      if (isSame(from, to)) return new Refusal('nothing_changed', 'Those are the hitmen already.');
      const hand = {
        position: tournament.field.busts.indexOf(bust),
        player_ids: bust.players.map((one) => one.player_id),
      };
      return (
        ifCancelled(tournament) ??
        ifNotHitmen(tournament, to, hand, wordsFor(tournament, context)) ?? [
          { type: 'field.hitmen_named', action_id, player_id, from, to },
        ]
      );
    },
    tell(action, words) {
      const { player_id, to } = eventOf(action, 'field.hitmen_named');
      return `The knockout of ${words.player(player_id)} was credited to ${listed(to.map(words.player)) || 'nobody'}.`;
    },
    undo: {
      label: (action, words) => `change of ${words.player(eventOf(action, 'field.hitmen_named').player_id)}'s hitman`,
      decide(tournament, action) {
        const event = eventOf(action, 'field.hitmen_named');
        const now = casualtyIn(findBust(tournament.field, event.action_id), event.player_id)?.hitman_ids;
        if (isSame(now, event.to)) return ifCancelled(tournament) ?? [{ ...event, from: event.to, to: event.from }];
        return new Refusal(
          'changed_since',
          now ? 'It has been changed again. Undo that first.' : 'That bust has been undone.',
        );
      },
    },
    reply: NOTHING_MORE,
  }),
};
