import type { ReplyTo } from '#lib/api/send.ts';
import { isSame } from '#rules/core/equality.ts';
import type { CardsInTournament } from '#rules/views/table-reports/cards-in-tournament.ts';
import type { Routes } from '../../../server/routes/routes.ts';

/**
 * The answers of these routes change with play. Other routes' answers change only with the venue's records, so they are
 * not read again during play.
 */
const CHANGED_BY_PLAY: (keyof Routes)[] = [
  'GET /books',
  'GET /multi-day-events/{id}',
  'GET /players/{id}',
  'GET /players/{id}/statistics',
  'GET /players/{id}/penalties',
  'GET /records',
  'GET /accounts',
  'GET /players/{id}/account',
  'GET /players/{id}/account/statement',
  'POST /accounts/settle-old/preview',
  'GET /players/{id}/account/payment-request',
  'GET /players/{id}/erase/preview',
  'GET /receipts/{number}',
  'GET /players/{id}/membership',
  'GET /reports/takings',
  'GET /reserve',
  'GET /seasons/{id}',
  'GET /series',
  'GET /series/{id}',
  'GET /seasons/{id}/final',
  'GET /shifts',
  'GET /shifts/{id}',
  'GET /shifts/{id}/receipts',
  'GET /tickets',
  'GET /players/{id}/tickets',
  'GET /tournaments/{id}/tickets',
  'GET /tills',
  'GET /tournaments',
  'GET /tournaments/{id}/cash-up',
  'GET /venue/account-use',
  'GET /venue/receipts/waiting',
  'GET /tournaments/{id}/balances',
  'GET /tournaments/{id}/results/share',
  'GET /tournaments/{id}/rollovers',
  'GET /tournaments/{id}/table-links',
];

/** Holds the box's two revision numbers, so that a page reads a route again only when its answer may have changed. */
export class Revisions {
  has_tickets: boolean = $state(false);
  waiting_cards: CardsInTournament[] = $state.raw([]);
  #records = $state(0);
  #actions = $state(0);
  #today = $state('');

  /** Takes the latest numbers, and says whether the venue's records have changed. */
  note({ records, actions, today, has_tickets, waiting_cards }: ReplyTo<'GET /revision'>): boolean {
    const have_records_changed = records !== this.#records;
    this.#records = records;
    this.#actions = actions;
    this.#today = today;
    this.has_tickets = has_tickets;
    if (!isSame(waiting_cards, this.waiting_cards)) this.waiting_cards = waiting_cards;
    return have_records_changed;
  }

  /** A new day brings scheduled tournaments on, so it counts as play. */
  of(key: keyof Routes): string {
    return CHANGED_BY_PLAY.includes(key) ? `${this.#today} ${this.#actions}` : String(this.#records);
  }
}
