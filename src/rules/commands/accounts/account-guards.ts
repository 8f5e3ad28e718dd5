import { playerAccount } from '../../accounts/account.ts';
import { creditLimitIn, isPastCreditLimit } from '../../accounts/credit-limit.ts';
import { transfersOfLines } from '../../accounts/line-transfers.ts';
import { receiptLinesOf } from '../../accounts/posting-lines.ts';
import { postingEventsIn } from '../../accounts/postings.ts';
import { ledgerEntriesOf } from '../../accounts/transfers.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { ItemCode } from '../../money/line-items.ts';
import type { UndatedLine } from '../../money/money-lines.ts';
import type { VenueContext } from '../venue/venue-action.ts';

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

/** A refund may still go back to an erased player's credit, since that is where it came from. */
const NEW_CREDIT: readonly ItemCode[] = ['deposit', 'prize_paid', 'bounties_paid', 'side_pot_paid'];

function changesBy(lines: readonly UndatedLine[], currency: string, { idsOf }: VenueContext): Change[] {
  return lines.flatMap((line) =>
    transfersOfLines([line], { tournament_id: '', currency, is_imported: false })
      .flatMap(ledgerEntriesOf)
      .flatMap(({ account: { kind, owner_id }, amount }) =>
        kind === 'credit' || kind === 'debt'
          ? { line, kind, player_id: idsOf(owner_id)[0] ?? owner_id, currency, amount }
          : [],
      ),
  );
}

function totalOf(changes: readonly Change[]): Money {
  return sum(changes.map(({ amount }) => amount));
}

function requireCredit(changes: Changes, is_undo: boolean, context: VenueContext): Refusal | null {
  const [{ player_id, currency }] = changes;
  const change = totalOf(changes);
  const after = context.balanceOf(playerAccount('credit', player_id), currency) + change;
  if (change > 0) {
    const is_new = !is_undo && after > 0 && changes.some(({ line }) => NEW_CREDIT.includes(line.code));
    return is_new && context.isErased(player_id) ? refuse('player_erased.credit') : null;
  }
  if (change === 0 || after >= 0) return null;
  const player = context.playerName(player_id) ?? '';
  const credit = { amount: Math.max(0, after - change), currency };
  const short = { amount: -after, currency };
  const taking = changes.filter(({ amount }) => amount < 0).map(({ line }) => line);
  if (taking.some(({ is_void }) => is_void)) return refuse('credit_short.undo', { player, short });
  const is_withdrawal = taking.some(({ code }) => code === 'withdrawal');
  return refuse(is_withdrawal ? 'credit_short.withdrawal' : 'credit_short.spending', { player, credit, short });
}

function requireWithinLimit(changes: Changes, is_undo: boolean, context: VenueContext): Refusal | null {
  const [{ player_id, currency }] = changes;
  const added = -totalOf(changes.filter(({ line }) => line.method === 'later'));
  if (is_undo || added <= 0 || context.role === 'admin' || context.role === null) return null;
  const limit = context.creditLimit();
  const owed = -(context.balanceOf(playerAccount('debt', player_id), currency) + totalOf(changes));
  if (!limit || !isPastCreditLimit(limit, { amount: added, currency }, owed - added)) return null;
  const player = context.playerName(player_id) ?? '';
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
 * to give an erased player new credit, and to let anyone but an admin take a player past the credit limit.
 */
export function requireAccountsAllow({ events, own, is_undo }: DecidedMoney, context: VenueContext): Refusal | null {
  const all = [
    ...(own ? changesBy(own.lines, own.currency, context) : []),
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
