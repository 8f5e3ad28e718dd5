import { present } from '../core/assert.ts';
import type { ItemCode, LineItem } from '../money/line-items.ts';
import type { Purchase } from '../money/purchases.ts';
import type { Receipt, ReceiptLine } from '../receipts/receipts.ts';
import type { Announcement, CalledClock } from '../screens/notices.ts';
import type { Event, EventOf } from '../tournament/events.ts';
import type { Results } from '../tournament/recorded-results.ts';

/** In the first version, a receipt's line had an English label in place of a code with parameters. */
type FirstLine = Omit<ReceiptLine, keyof LineItem> & { item: string };
type FirstReceipt = Omit<Receipt, 'lines'> & { lines: FirstLine[] };

/** In the first version, the screens had one announcement and one called clock. An event changed one of these fields. */
interface FirstNotices {
  announcement?: { text: string; until_ms: number | null } | null;
  called_clock?: { ends_at_ms: number; table: string | null } | null;
  planned_start_ms?: number | null;
}
type FirstNoticesEvent = { type: 'notices.posted'; from: FirstNotices; to: FirstNotices };

export type FirstVersionEvent =
  | Exclude<Event, EventOf<'receipts.issued' | 'notices.posted'>>
  | { type: 'receipts.issued'; receipt: FirstReceipt }
  | FirstNoticesEvent;

// The labels below are data that a released Felt wrote. They must stay as they are, whatever the catalogues say.
const VOID_PREFIX = 'void: ';

const ITEMS_BY_WORDS = new Map<string, { code: ItemCode; purchase?: Purchase }>([
  ['buy-in', { code: 'sale', purchase: 'buy_in' }],
  ['re-entry', { code: 'sale', purchase: 're_entry' }],
  ['rebuy', { code: 'sale', purchase: 'rebuy' }],
  ['add-on', { code: 'sale', purchase: 'add_on' }],
  ['refund of buy-in', { code: 'refund', purchase: 'buy_in' }],
  ['refund of re-entry', { code: 'refund', purchase: 're_entry' }],
  ['refund of rebuy', { code: 'refund', purchase: 'rebuy' }],
  ['refund of add-on', { code: 'refund', purchase: 'add_on' }],
  ['corrected buy-in', { code: 'corrected_sale', purchase: 'buy_in' }],
  ['corrected re-entry', { code: 'corrected_sale', purchase: 're_entry' }],
  ['corrected rebuy', { code: 'corrected_sale', purchase: 'rebuy' }],
  ['corrected add-on', { code: 'corrected_sale', purchase: 'add_on' }],
  ['debt paid', { code: 'debt_paid' }],
  ['overpayment returned', { code: 'overpayment_returned' }],
  ['prize', { code: 'prize_paid' }],
  ['prize returned', { code: 'prize_returned' }],
  ['bounties', { code: 'bounties_paid' }],
  ['bounties returned', { code: 'bounties_returned' }],
]);

/** An unknown label stops the upgrade, because a guess could put a wrong total on a receipt. */
function upgradeLine({ item, amount, method }: FirstLine): ReceiptLine {
  const is_void = item.startsWith(VOID_PREFIX);
  const label = is_void ? item.slice(VOID_PREFIX.length) : item;
  const { code, purchase } = present(ITEMS_BY_WORDS.get(label), `a code for the receipt line "${item}"`);
  return { code, params: { ...(purchase && { purchase }), ...(is_void && { is_void }) }, amount, method };
}

function upgradeReceipt(receipt: FirstReceipt): Receipt {
  const lines = receipt.lines.map(upgradeLine);
  return { ...receipt, lines, ...(lines.some(({ params }) => params.is_void) && { is_correction: true }) };
}

/** All the notices of the first version get the same number, so that each still takes the place of the one before. */
function upgradeNotices({ type, from, to }: FirstNoticesEvent): Event {
  if ('announcement' in to) {
    const listOf = ({ announcement }: FirstNotices): Announcement[] =>
      announcement ? [{ number: 0, ...announcement }] : [];
    return { type: 'notices.announced', from: listOf(from), to: listOf(to) };
  }
  if ('called_clock' in to) {
    const listOf = ({ called_clock }: FirstNotices): CalledClock[] =>
      called_clock ? [{ number: 0, ...called_clock, table_id: null }] : [];
    return { type: 'notices.clock_called', from: listOf(from), to: listOf(to) };
  }
  return {
    type,
    from: { planned_start_ms: from.planned_start_ms ?? null },
    to: { planned_start_ms: to.planned_start_ms ?? null },
  };
}

/** The first version had none of these settings. They are listed by the kind of block that now holds them. */
const NO_EXTRAS = {
  buy_in: { top_up_limit: null, side_pots: [] },
  payouts: { deductions: [], extra_prizes: [] },
  house_rules: {
    finish_time: null,
    sign_up: null,
    is_private: false,
    takes_own_reports: true,
    shootout: null,
    flights: null,
  },
};

/** Gives a block of the library the settings that it lacks. A template is left as it is. */
export function blockFromFirstVersion(item: { kind?: string; content?: object }): object {
  const { kind, content } = item;
  return kind === 'buy_in' || kind === 'payouts' ? { ...item, content: { ...content, ...NO_EXTRAS[kind] } } : item;
}

/** The first version's seasons dropped no nights, and had no bounty and no final. */
export function seasonRulesFromFirstVersion(rules: object): object {
  return { drop_worst: 0, points_bounty: null, finalists: null, ...rules };
}

function upgradeResults(results: Results): Results {
  return { ...results, pool: { ...results.pool, deductions: 0, deduction_list: [] } };
}

/** Turns the events of a row of the first version into today's events with the same meaning. */
export function fromFirstVersion(events: FirstVersionEvent[]): Event[] {
  return events.flatMap((event): Event[] => {
    // In the first version, a change to the bounty rules also applied to every knockout that had been made.
    if (event.type === 'tournament.configured' && event.to.bounty !== undefined)
      return [event, { type: 'field.bounty_rules_set', from: event.from.bounty ?? null, to: event.to.bounty }];
    if (event.type === 'tournament.created')
      return [
        {
          ...event,
          config: {
            ...event.config,
            ...NO_EXTRAS.buy_in,
            ...NO_EXTRAS.payouts,
            ...NO_EXTRAS.house_rules,
            counts_double: false,
          },
        },
      ];
    if (event.type === 'tournament.closed') return [{ ...event, results: upgradeResults(event.results) }];
    if (event.type === 'notices.posted') return [upgradeNotices(event)];
    if (event.type === 'receipts.issued') return [{ ...event, receipt: upgradeReceipt(event.receipt) }];
    if (event.type === 'cash.handed_over' || event.type === 'cash.handover_voided')
      return [{ ...event, handover: { ...event.handover, amounts: { ...event.handover.amounts, side_pot: 0 } } }];
    return [event];
  });
}
