import BellRing from '@lucide/svelte/icons/bell-ring';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { t } from '#lib/text/staff.ts';
import type { CardsInTournament } from '#rules/views/table-reports/cards-in-tournament.ts';
import type { Card, CardScreen } from './card.ts';

/** Makes the card that leads to another tournament's cards. They are answered there, where their toasts and Undo are. */
export function elsewhereCard({ tournament_id: id, name, card_ids }: CardsInTournament, { hide }: CardScreen): Card {
  return {
    id,
    icon: BellRing,
    tone: 'info',
    origin: t('report_cards.another_tournament'),
    at_ms: null,
    title: t('report_cards.waiting_in', { count: card_ids.length, name }),
    lines: [],
    dismiss: { label: t('report_cards.not_now'), run: () => hide(card_ids.map(noticeIdOf)) },
    accept: { label: t('report_cards.show'), run: () => goto(resolve('/(staff)/t/[id]', { id })) },
    priority: 'minor',
  };
}

/** Putting away the notice of a card must not put away the card. */
export function noticeIdOf(card_id: string): string {
  return `elsewhere:${card_id}`;
}
