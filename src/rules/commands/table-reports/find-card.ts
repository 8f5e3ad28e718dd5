import { notFound, refuse, type Refusal } from '../../core/refusal.ts';
import type { Context } from '../../tournament/context.ts';
import { cardsFrom, cardWith, waitingCards, type Card } from '../../tournament/table-reports/cards.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** Finds a report's card among these, or says what has become of the report. */
export function findCard({ table_reports }: Tournament, cards: readonly Card[], report_id: string): Card | Refusal {
  const answer = table_reports.answered.get(report_id);
  if (answer) return refuse('report_answered', { outcome: answer.outcome });
  return cardWith(cards, report_id) ?? notFound('report');
}

/** A tap that waited on its device answers the card as that device showed it, without what has joined it since. */
export function findCardAsSeen(tournament: Tournament, report_id: string, { late }: Context): Card | Refusal {
  const waiting = [...tournament.table_reports.waiting.values()];
  const seen = late && waiting.filter(({ id, seq }) => seq <= late.seq || id === report_id);
  return findCard(tournament, seen ? cardsFrom(tournament, seen) : waitingCards(tournament), report_id);
}
