import type { ReplyTo } from '#lib/api/send.ts';
import type { Routes } from '../../../server/routes/routes.ts';

/**
 * The answers of these routes change with play. Other routes' answers change only with the venue's records, so they are
 * not read again during play.
 */
const CHANGED_BY_PLAY: (keyof Routes)[] = [
  'GET /books',
  'GET /players/{id}',
  'GET /players/{id}/statistics',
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
  'GET /shifts',
  'GET /shifts/{id}',
  'GET /shifts/{id}/receipts',
  'GET /tills',
  'GET /tournaments',
  'GET /tournaments/{id}/cash-up',
  'GET /venue/account-use',
  'GET /venue/receipts/waiting',
  'GET /tournaments/{id}/balances',
  'GET /tournaments/{id}/rollovers',
];

/** Holds the box's two revision numbers, so that a page reads a route again only when its answer may have changed. */
export class Revisions {
  #records = $state(0);
  #actions = $state(0);

  /** Takes the latest numbers, and says whether the venue's records have changed. */
  note({ records, actions }: ReplyTo<'GET /revision'>): boolean {
    const have_records_changed = records !== this.#records;
    this.#records = records;
    this.#actions = actions;
    return have_records_changed;
  }

  of(key: keyof Routes): number {
    return CHANGED_BY_PLAY.includes(key) ? this.#actions : this.#records;
  }
}
