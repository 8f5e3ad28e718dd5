import { playerAccount } from '../../accounts/account.ts';
import { creditAndDebtOf, type CreditAndDebt } from '../../accounts/credit-and-debt.ts';
import { creditLimitIn, isPastCreditLimit } from '../../accounts/credit-limit.ts';
import { transfersOfLines } from '../../accounts/line-transfers.ts';
import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import { postingEventsIn } from '../../accounts/postings.ts';
import { ledgerEntriesOf } from '../../accounts/transfers.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { totalOf } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { ItemCode } from '../../money/line-items.ts';
import type { UndatedLine } from '../../money/money-lines.ts';
import { requireTicketsHeld } from '../ticket-guards.ts';
import { nameOf, type VenueContext } from '../venue/venue-action.ts';

/** A change is what one money line does to a player's credit or debt. It is below zero if it leaves them worse off. */
interface Change {
  line: UndatedLine;
  kind: 'credit' | 'debt';
  player_id: string;
  currency: string;
  amount: Money;
}

/** These are all of an action's changes to one player's credit, or to their debt, in one currency. */
type Changes = [Change, ...Change[]];

/** A payment is one transaction, which holds up the clocks, so it must be short. */
export const MAX_NIGHTS_IN_A_PAYMENT = 100;

/** A refund may still go back to an erased player's credit, since that is where it came from. */
const NEW_CREDIT: readonly ItemCode[] = ['deposit', 'prize_paid', 'bounties_paid', 'side_pot_paid', 'ticket_cashed'];

function changesBy(lines: readonly UndatedLine[], currency: string, { idsOf }: VenueContext): Change[] {
  return lines.flatMap((line) =>
    transfersOfLines([line], { tournament_id: '', currency, is_imported: false })
      .flatMap(ledgerEntriesOf)
      .flatMap(({ account: { kind, owner_id }, purpose, amount }): Change[] => {
        if (kind !== 'credit' && kind !== 'debt') return [];
        const player_id = idsOf(owner_id)[0] ?? owner_id;
        // The ledger keeps an overdraft in the account for credit, but it is a debt like any other.
        return [{ line, kind: purpose === 'overdraft' ? 'debt' : kind, player_id, currency, amount }];
      }),
  );
}

function standingOf({ player_id, currency }: Change, { balanceOf }: VenueContext): CreditAndDebt {
  const balanceIn = (kind: Change['kind']): Money => balanceOf(playerAccount(kind, player_id), currency);
  return creditAndDebtOf({ credit: balanceIn('credit'), debt: balanceIn('debt') });
}

function requireCredit(changes: Changes, is_undo: boolean, context: VenueContext): Refusal | null {
  const [{ player_id, currency }] = changes;
  const change = totalOf(changes);
  const before = standingOf(changes[0], context).credit;
  const after = before + change;
  if (change > 0) {
    const is_new = !is_undo && changes.some(({ line }) => NEW_CREDIT.includes(line.code));
    return is_new && context.isErased(player_id) ? refuse('player_erased.credit') : null;
  }
  if (after >= 0) return null;
  const player = nameOf(player_id, context);
  const credit = { amount: before, currency };
  const short = { amount: -after, currency };
  const taking = changes.filter(({ amount }) => amount < 0).map(({ line }) => line);
  if (taking.some(({ method }) => method === 'ticket')) return refuse('credit_short.ticket', { player, short });
  if (taking.some(({ is_void, code }) => is_void || code === 'deposit_refunded'))
    return refuse('credit_short.undo', { player, short });
  const is_withdrawal = taking.some(({ code }) => code === 'withdrawal');
  return refuse(is_withdrawal ? 'credit_short.withdrawal' : 'credit_short.spending', { player, credit, short });
}

function requireWithinLimit(changes: Changes, is_undo: boolean, context: VenueContext): Refusal | null {
  const [{ player_id, currency }] = changes;
  const added = -totalOf(changes.filter(({ line }) => line.method === 'later'));
  if (is_undo || added <= 0 || context.role === 'admin' || context.role === null) return null;
  const limit = context.creditLimit();
  const owed = standingOf(changes[0], context).owed - totalOf(changes);
  if (!limit || !isPastCreditLimit(limit, { amount: added, currency }, owed - added)) return null;
  const player = nameOf(player_id, context);
  const amounts = { owed: { amount: owed, currency }, limit: creditLimitIn(currency, limit) };
  return refuse('over_credit_limit', { player, ...amounts }, 'forbidden');
}

interface DecidedMoney {
  /** These are the decided events, of which only the postings are read. */
  events: readonly { type: string }[];
  /** A tournament's action also has money lines of its own. */
  own?: { lines: readonly UndatedLine[]; currency: string };
  is_undo: boolean;
}

/**
 * Every action passes this guard, whether it is a tournament's or the venue's. It refuses to overdraw a player's credit,
 * to give an erased player new credit, to let anyone but an admin take a player past the credit limit, to settle with
 * too many nights at once, and to use a ticket that the player does not hold.
 */
export function requireAccountsAllow({ events, own, is_undo }: DecidedMoney, context: VenueContext): Refusal | null {
  if (postingEventsIn({ events }).some(({ posting }) => posting.parts.length > MAX_NIGHTS_IN_A_PAYMENT))
    return refuse('too_many_nights', { most: MAX_NIGHTS_IN_A_PAYMENT });
  const unheld = requireTicketsHeld(events, own?.lines ?? [], context);
  if (unheld) return unheld;
  // One player must not hold up everybody's refund, so on a cancellation they owe what they have spent of a ticket's change.
  const is_cancellation = events.some(({ type }) => type === 'tournament.cancelled');
  const needsFunds = ({ code }: UndatedLine): boolean => !is_cancellation || code !== 'ticket_change_returned';
  const all = [
    ...(own ? changesBy(own.lines.filter(needsFunds), own.currency, context) : []),
    ...postingEventsIn({ events }).flatMap((event) =>
      changesBy(receiptLinesOf(event), event.posting.currency, context),
    ),
  ];
  const by_account = Map.groupBy(all, ({ kind, player_id, currency }) => `${kind} ${currency} ${player_id}`);
  for (const changes of by_account.values() as Iterable<Changes>) {
    const refusal = (changes[0].kind === 'credit' ? requireCredit : requireWithinLimit)(changes, is_undo, context);
    if (refusal) return refusal;
  }
  return null;
}
