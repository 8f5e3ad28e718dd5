import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { announceMoves, type Final, type FinalTerms } from '../../finals/final.ts';
import { invitationFor, invitationsOf, movesBetween, requirePlayableStacks } from '../../finals/invitations.ts';
import { StackFormula } from '../../formulas/schemas.ts';
import type { Context } from '../../tournament/context.ts';
import { buyInOf } from '../../tournament/entries/buy-in-of.ts';
import { eventOf, eventsOf, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Undo } from '../command.ts';
import { EMPTY_REPLY, NO_INPUT } from '../replies.ts';
import { findOpenFinal, termsNow } from './final-guards.ts';

/**
 * Until the start, the stacks of those who have checked in follow the terms, or paying early could cost a leader their
 * lead. Chips that the TD has corrected on the buy-in itself are left alone.
 */
function restack(tournament: Tournament, from: Final, to: Final, context: Context): Event[] {
  if (tournament.started_at_ms !== null) return [];
  const before = invitationsOf(from, tournament.config, context);
  return invitationsOf(to, tournament.config, context).flatMap(({ player_id, chips }): Event[] => {
    const buy_in = buyInOf(tournament, player_id, context);
    if (!buy_in || chips === null || chips === buy_in.chips) return [];
    const is_untouched = invitationFor(before, player_id, context)?.chips === buy_in.chips;
    return is_untouched ? [{ type: 'ledger.edited', from: buy_in, to: { ...buy_in, chips } }] : [];
  });
}

/** Whoever has checked in keeps their entry, whatever the new terms give them. */
function setTerms(tournament: Tournament, final: Final, terms: FinalTerms, context: Context): Event[] {
  const next = { ...final, terms };
  return [
    { type: 'final.terms_set', from: final.terms, to: terms },
    ...announceMoves(movesBetween(final, next, tournament.config, context)),
    ...restack(tournament, final, next, context),
  ];
}

/** The TD may have handed chips over already, so each stack that has changed since its check-in is named. */
function withRestacked(line: Message, action: Action, names: Names): Message {
  const stacks = eventsOf(action, 'ledger.edited').map(({ from, to }) =>
    message('feed.final_restacked', { player: names.player(to.player_id), from: from.chips, to: to.chips }),
  );
  return sentences(line, ...stacks);
}

const undoTerms: Undo['decide'] = (tournament, action, context) => {
  const final = findOpenFinal(tournament);
  if (final instanceof Refusal) return final;
  const { from, to } = eventOf(action, 'final.terms_set');
  return isSame(final.terms, to) ? setTerms(tournament, final, from, context) : refuse('changed_since.final_terms');
};

export const finalTermsCommands = {
  'final/refresh': command({
    summary: "Bring a final's invitations and stacks up to date with its season. Answers, picks and edited stacks stay",
    role: 'floor',
    input: NO_INPUT,
    decide(tournament, _input, context) {
      const final = findOpenFinal(tournament);
      if (final instanceof Refusal) return final;
      const to = termsNow(tournament, final, context);
      return isSame(final.terms, to) ? refuse('nothing_changed.invitations') : setTerms(tournament, final, to, context);
    },
    describe: (action, names) => withRestacked(message('feed.final_refreshed'), action, names),
    undo: { label: () => message('undo_label.final_refreshed'), decide: undoTerms },
    reply: EMPTY_REPLY,
  }),

  'final/formula': command({
    summary: "Change the formula of a final's stacks. Edited stacks stay",
    role: 'floor',
    input: z.strictObject({ stack_formula: StackFormula }),
    decide(tournament, { stack_formula }, context) {
      const final = findOpenFinal(tournament);
      if (final instanceof Refusal) return final;
      if (stack_formula === final.terms.stack_formula) return refuse('nothing_changed.stack_formula');
      const terms = { ...final.terms, stack_formula };
      const invitations = invitationsOf({ ...final, terms }, tournament.config, context);
      return (
        requirePlayableStacks(invitations, namesFor(tournament, context).player) ??
        setTerms(tournament, final, terms, context)
      );
    },
    describe: (action, names) => withRestacked(message('feed.final_formula_set'), action, names),
    undo: { label: () => message('undo_label.final_formula'), decide: undoTerms },
    reply: EMPTY_REPLY,
  }),
};
