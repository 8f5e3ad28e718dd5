import { correctionLines, refundLine, saleLine, voidOf, type UndatedLine } from '../money/money-lines.ts';
import type { SidePotEvent } from './side-pots.ts';

/** Gives the lines that an event adds to the record of money. Winnings change hands later, by a handover. */
export function stakeLinesOf(event: SidePotEvent): UndatedLine[] {
  if (event.type === 'side_pots.joined') return [saleLine(event.payment)];
  if (event.type === 'side_pots.left') return [refundLine(event)];
  if (event.type === 'side_pots.stake_corrected') return correctionLines(event);
  return event.type === 'side_pots.refund_voided' ? [voidOf(refundLine(event))] : [];
}
