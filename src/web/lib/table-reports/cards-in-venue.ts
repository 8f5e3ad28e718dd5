import type { Device } from '#lib/device.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { CardsInTournament } from '#rules/views/table-reports/cards-in-tournament.ts';
import type { Alert } from './report-alerts.ts';

/** Lists the tournaments with cards that this operator can answer and has not put away, except those on screen. */
export function cardsInVenue(
  session: StaffSession,
  { dismissed }: Device,
  shown_ids: string[] = [],
): CardsInTournament[] {
  if (!session.may('cashier')) return [];
  return session.waiting_cards
    .map((one) => ({ ...one, card_ids: one.card_ids.filter((id) => !dismissed.has(id)) }))
    .filter(({ tournament_id, card_ids }) => card_ids.length > 0 && !shown_ids.includes(tournament_id));
}

export function alertsOf(tournaments: CardsInTournament[]): Alert[] {
  return tournaments.flatMap(({ name, card_ids }) =>
    card_ids.map((id) => ({ id, text: t('report_cards.waiting_in', { count: card_ids.length, name }) })),
  );
}
