import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { announceMoves, type Final, type FinalTerms } from '../../finals/final.ts';
import { invitationsOf, movesBetween, requirePlayableStacks } from '../../finals/invitations.ts';
import { StackFormula } from '../../formulas/schemas.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, type Event } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Undo } from '../command.ts';
import { EMPTY_REPLY, NO_INPUT } from '../replies.ts';
import { findOpenFinal, termsNow } from './final-guards.ts';

/** Whoever has checked in keeps their entry and their chips, whatever the new terms give them. */
function setTerms({ config }: Tournament, final: Final, to: FinalTerms, context: Context): Event[] {
  return [
    { type: 'final.terms_set', from: final.terms, to },
    ...announceMoves(movesBetween(final, { ...final, terms: to }, config, context)),
  ];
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
    describe: () => message('feed.final_refreshed'),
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
    describe: () => message('feed.final_formula_set'),
    undo: { label: () => message('undo_label.final_formula'), decide: undoTerms },
    reply: EMPTY_REPLY,
  }),
};
