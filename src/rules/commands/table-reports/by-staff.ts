import { z } from 'zod';
import { message, sentences } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { answerReports, REPORT_KINDS } from '../../table-reports/reports.ts';
import type { Context } from '../../tournament/context.ts';
import type { Card } from '../../tournament/table-reports/cards.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { requireNotCashier } from '../cashier-guards.ts';
import { command } from '../command.ts';
import { bustCommands } from '../entries/bust.ts';
import { describeHandEnd } from '../hand-for-hand/hand-end.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { acceptCard, Acceptance } from './accept-card.ts';
import { ACCEPTANCE_UNDO, DISMISSAL_UNDO } from './answer-undo.ts';
import { describeAcceptance, kindAnsweredIn, nameAnsweredIn } from './describe.ts';
import { findCardAsSeen } from './find-card.ts';

/** A cashier sells rebuys, and so may answer a wish for one. The other cards are the floor's. */
function findCardToAnswer(tournament: Tournament, report_id: string, context: Context): Card | Refusal {
  const card = findCardAsSeen(tournament, report_id, context);
  return card instanceof Refusal || card.kind === 'rebuy' ? card : (requireNotCashier(context, 'report') ?? card);
}

export const tableReportCommands = {
  'report/accept': command({
    summary: 'Do what a table or a player reported, as of when they reported it. A cashier can accept only a rebuy',
    role: 'cashier',
    input: Acceptance,
    decide(tournament, input, context) {
      const card = findCardToAnswer(tournament, input.report_id, context);
      return card instanceof Refusal ? card : acceptCard(tournament, card, input, context);
    },
    describe: describeAcceptance,
    undo: ACCEPTANCE_UNDO,
    reply: {
      schema: bustCommands.bust.reply.schema.extend({ kind: z.enum(REPORT_KINDS) }),
      of: (action, tournament) => ({ ...bustCommands.bust.reply.of(action, tournament), kind: kindAnsweredIn(action) }),
    },
  }),

  'report/dismiss': command({
    summary: 'Turn down a report, with the others on its card. A cashier can dismiss only a rebuy',
    role: 'cashier',
    input: z.strictObject({ report_id: Id }),
    decide(tournament, { report_id }, context) {
      const card = findCardToAnswer(tournament, report_id, context);
      if (card instanceof Refusal) return card;
      return answerReports(card.reports, { outcome: 'dismissed', action_id: context.action_id });
    },
    describe: (action, names) =>
      sentences(message('feed.report_dismissed', nameAnsweredIn(action, names)), describeHandEnd(action)),
    undo: DISMISSAL_UNDO,
    reply: EMPTY_REPLY,
  }),
};
