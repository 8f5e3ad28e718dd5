import { z } from 'zod';
import { Refusal, refuse } from '../../core/refusal.ts';
import { Id } from '../../core/units.ts';
import { ofKind, sourceKey, type ReportSource } from '../../table-reports/reports.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { isLastHand } from '../../tournament/satellites/end-of-play.ts';
import { ticketsLeft } from '../../tournament/satellites/tickets-left.ts';
import { wishesToRebuy } from '../../tournament/table-reports/binding.ts';
import { cardsFrom, type Card } from '../../tournament/table-reports/cards.ts';
import { hasJustRebought } from '../../tournament/table-reports/desk-sales.ts';
import { wouldEndPlay } from '../report-guards.ts';
import { proposedBust } from '../../tournament/table-reports/proposals.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { acceptCard, Acceptance } from './accept-card.ts';
import { ACCEPTANCE_UNDO } from './answer-undo.ts';
import { describeAcceptance } from './describe.ts';
import { findCard } from './find-card.ts';

export function isTrusted({ table_links }: Tournament, source: ReportSource): boolean {
  if (source.kind !== 'table') return false;
  const link = table_links.by_table.get(source.table_id);
  return link?.id === source.link_id && link.is_trusted;
}

/**
 * Money always waits, and a satellite's tickets are money. So does a bust that would cost a player who wants to rebuy
 * their seat or the tournament.
 */
function needsStaff(tournament: Tournament, card: Card, lookups: Lookups): boolean {
  if (card.kind === 'rebuy' || card.kind === 'floor') return true;
  const is_satellite = tournament.config.payouts.ticket_value !== undefined;
  if (card.kind === 'hand')
    return is_satellite && isLastHand(tournament, ticketsLeft(tournament, resultsOf(tournament)));
  if (card.kind !== 'bust') return false;
  if (ofKind(card.reports, 'bust').some(({ may_repeat }) => may_repeat)) return true;
  const out_ids = proposedBust(tournament, card).players.map(({ player_id }) => player_id);
  if (out_ids.some((id) => hasJustRebought(tournament, card, id, lookups))) return true;
  const wants_rebuy = out_ids.some((id) => wishesToRebuy(tournament, id).length > 0);
  if (wants_rebuy && tournament.seating.queue.length > 0) return true;
  return (wants_rebuy || is_satellite) && wouldEndPlay(tournament, out_ids);
}

export const TRUSTED_COMMAND = command({
  summary: "Make a trusted link's report count at once",
  role: 'floor',
  input: z.strictObject({ report_id: Id }),
  decide(tournament, { report_id }, context) {
    const { waiting } = tournament.table_reports;
    const report = waiting.get(report_id);
    if (report && !isTrusted(tournament, report.source)) return refuse('report_needs_staff');
    // Only the link is trusted, so nothing that a phone has said is taken along.
    const own = [...waiting.values()].filter(
      ({ kind, source }) => kind === report?.kind && sourceKey(source) === sourceKey(report.source),
    );
    const card = findCard(tournament, cardsFrom(tournament, own), report_id);
    if (card instanceof Refusal) return card;
    if (needsStaff(tournament, card, context)) return refuse('report_needs_staff');
    return acceptCard(tournament, card, Acceptance.parse({ report_id }), context, { is_trusted: true });
  },
  describe: describeAcceptance,
  undo: ACCEPTANCE_UNDO,
  reply: EMPTY_REPLY,
});
