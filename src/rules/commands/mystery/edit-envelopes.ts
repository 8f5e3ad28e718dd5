import { z } from 'zod';
import { isSame } from '../../core/equality.ts';
import { MAX_PLAYERS } from '../../core/limits.ts';
import { message } from '../../core/message.ts';
import { invalid, refuse } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { Money } from '../../core/units.ts';
import { largestFirst } from '../../mystery/envelopes.ts';
import { eventOf } from '../../tournament/events.ts';
import { namesFor } from '../../tournament/lookups.ts';
import { command } from '../command.ts';
import { requireNotOver } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { requireBegun } from './mystery-guards.ts';

export const editEnvelopeCommands = {
  'edit-envelopes': command({
    summary: 'Replace the amounts in the mystery envelopes that are still sealed',
    role: 'floor',
    is_for_final_day: true,
    input: z.strictObject({
      amounts: z
        .array(Money.min(1))
        .min(1)
        .max(MAX_PLAYERS)
        .describe('One for each sealed envelope, with the same total'),
    }),
    decide(tournament, { amounts }, context) {
      const { sealed, agreed } = tournament.mystery;
      const { money } = namesFor(tournament, context);
      const refusal = requireNotOver(tournament) ?? requireBegun(tournament);
      if (refusal) return refusal;
      if (amounts.length !== sealed.length)
        return invalid('amounts', message('invalid.envelope_count', { given: amounts.length, needed: sealed.length }));
      const [given, needed] = [sum(amounts), sum(sealed)];
      if (given !== needed)
        return invalid('amounts', message('invalid.envelope_total', { given: money(given), needed: money(needed) }));
      const to = largestFirst(amounts);
      return isSame(to, sealed) ? refuse('nothing_changed.envelopes') : [{ type: 'mystery.edited', from: agreed, to }];
    },
    describe: () => message('feed.envelopes_edited'),
    undo: {
      label: () => message('undo_label.envelopes_edited'),
      decide(tournament, action) {
        const { from, to } = eventOf(action, 'mystery.edited');
        if (!isSame(tournament.mystery.agreed, to)) return refuse('changed_since.envelopes');
        return requireNotOver(tournament) ?? [{ type: 'mystery.edited', from: to, to: from }];
      },
    },
    reply: EMPTY_REPLY,
  }),
};
