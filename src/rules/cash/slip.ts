import { sum } from '../sums.ts';
import type { Money } from '../units.ts';
import { capitalised } from '../wording.ts';
import type { ReceiptLine } from './receipts.ts';

/** A receipt as words, so that the screen, the browser's print and the network printer all say the same. */
export interface Slip {
  heading: string[];
  rows: [label: string, value: string][];
  total: [label: string, value: string];
}

export interface SlipFacts {
  venue_name: string;
  tournament_name: string;
  when: string;
  is_copy: boolean;
  receipt: { number: number; player_name: string; lines: ReceiptLine[] };
}

export function slipOf(
  { venue_name, tournament_name, when, is_copy, receipt }: SlipFacts,
  money: (amount: Money) => string,
): Slip {
  const { number, player_name, lines } = receipt;
  const paid = lines.filter(({ method }) => method !== 'later');
  const is_on_slate = paid.length === 0 && lines.length > 0;
  // What went on or off the slate did not cross the desk.
  const total = sum((is_on_slate ? lines : paid).map(({ amount }) => amount));
  const outcome =
    total < 0 ? (is_on_slate ? 'Taken off the debt' : 'Paid to the player') : is_on_slate ? 'To pay later' : 'Total';
  return {
    heading: [venue_name, tournament_name, `Receipt ${number}${is_copy ? ' - COPY' : ''}`, when, player_name],
    rows: lines.map(({ item, amount, method }) => [`${capitalised(item)} (${method})`, money(amount)]),
    total:
      new Set(paid.map(({ method }) => method)).size > 1
        ? ['Change in price', money(total)]
        : [outcome, money(Math.abs(total))],
  };
}
