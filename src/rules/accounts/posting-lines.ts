import type { ItemCode } from '../money/line-items.ts';
import { handoverLines, reverse, voidOf, type AccountSubject, type UndatedLine } from '../money/money-lines.ts';
import { transfersOfLines } from './line-transfers.ts';
import { handoverOf, postingEventsIn, type AccountItem, type PostingEvent, type SoldTerm } from './postings.ts';
import type { Transfer } from './transfers.ts';

const ITEMS: Record<AccountItem['code'], { subject: AccountSubject; refunded_as: ItemCode }> = {
  deposit: { subject: 'credit', refunded_as: 'deposit_refunded' },
  withdrawal: { subject: 'credit', refunded_as: 'deposit' },
  dues: { subject: 'dues', refunded_as: 'dues_refunded' },
  dues_paid: { subject: 'dues_owed', refunded_as: 'debt_refunded' },
  overdraft_paid: { subject: 'overdraft', refunded_as: 'debt_refunded' },
  ticket_cashed: { subject: 'ticket', refunded_as: 'reversal' },
};

function asRecordedBy({ type }: PostingEvent, lines: UndatedLine[]): UndatedLine[] {
  return type === 'accounts.voided' ? lines.map(voidOf) : lines;
}

/** Gives the lines of a posting's own items. Each of its other parts is recorded by the tournament that it settles with. */
export function itemLinesOf(event: PostingEvent): UndatedLine[] {
  const { posting_id: source_id, method, items, refund_of } = event.posting;
  const plain = { source_id, method, rake: [], bounty: 0, is_void: false };
  return asRecordedBy(
    event,
    items.map(({ code, player_id, amount, ticket_id }) => {
      const { subject, refunded_as } = ITEMS[code];
      const line = { ...plain, code, player_id, amount, subject, ...(ticket_id && { ticket_id }) };
      return refund_of ? { ...reverse(line), code: refunded_as } : line;
    }),
  );
}

/** Gives all the lines of a posting, for the one receipt that its player gets. */
export function receiptLinesOf(event: PostingEvent): (UndatedLine & { tournament_id?: string; term?: SoldTerm })[] {
  const { posting } = event;
  const settled = posting.parts.flatMap((part) =>
    asRecordedBy(event, handoverLines(handoverOf(posting, part))).map((line) => ({
      ...line,
      tournament_id: part.tournament_id,
    })),
  );
  const items = itemLinesOf(event).map((line, index) => ({ ...line, term: posting.items[index]?.term }));
  return [...settled, ...items].map((line) => ({ ...line, player_id: posting.player_id }));
}

/** Gives the transfers for the items of all the postings in an action. */
export function postingTransfersIn(action: Parameters<typeof postingEventsIn>[0]): Transfer[] {
  return postingEventsIn(action).flatMap((event) =>
    transfersOfLines(itemLinesOf(event), { tournament_id: '', currency: event.posting.currency, is_imported: false }),
  );
}
