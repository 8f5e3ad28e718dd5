import { correctionLines, refundLines, saleLines, voidOf, type UndatedLine } from '../money/money-lines.ts';
import type { SidePotEvent } from './side-pots.ts';

/** Gives the lines that an event adds to the record of money. Winnings change hands later, by a handover. */
export function stakeLinesOf(event: SidePotEvent): UndatedLine[] {
  if (event.type === 'side_pots.joined') return saleLines(event.payment);
  if (event.type === 'side_pots.left') return refundLines(event);
  if (event.type === 'side_pots.stake_corrected') return correctionLines(event);
  return event.type === 'side_pots.refund_voided' ? refundLines(event).map(voidOf) : [];
}
