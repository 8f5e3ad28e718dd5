import { present } from '../core/assert.ts';
import { isPayee } from '../money/deduction-categories.ts';
import type { UndatedLine } from '../money/money-lines.ts';
import { isPaymentMethod, isSaleSubject } from '../money/purchases.ts';
import { playerAccount, ticketAccount, tournamentAccount, venueAccount, type Account } from './account.ts';
import { transferFor, type Transfer, type TransferPurpose } from './transfers.ts';

interface LineOrigin {
  /** This is empty for the lines of a posting, none of which is for a pool. */
  tournament_id: string;
  currency: string;
  /** The lines came from another program's file, so no money changed hands in Felt. */
  is_imported: boolean;
}

function playerOf({ player_id }: UndatedLine): string {
  return present(player_id, "the line's player");
}

function ticketOf({ ticket_id }: UndatedLine): Account {
  return ticketAccount(present(ticket_id, "the line's ticket"));
}

/** Gives the account that a line's money comes from when the player pays. */
function payerOf(line: UndatedLine, { is_imported }: LineOrigin): Account {
  const { method } = line;
  if (isPaymentMethod(method) || method === 'settled') return venueAccount(is_imported ? 'imported' : 'outside');
  if (method === 'written_off') return venueAccount('written_off');
  if (method === 'ticket') return ticketOf(line);
  return playerAccount(method === 'later' ? 'debt' : 'credit', playerOf(line));
}

/** Gives the account that a line's money goes to when the player pays, and what it is for. */
function payeeOf(line: UndatedLine, { tournament_id }: LineOrigin): [Account, TransferPurpose] {
  const { subject } = line;
  if (isPayee(subject)) return [venueAccount(subject), 'deduction_paid'];
  if (isSaleSubject(subject)) return [tournamentAccount(tournament_id), 'fees'];
  switch (subject) {
    case 'prize':
    case 'bounty':
    case 'side_pot':
      return [tournamentAccount(tournament_id), subject];
    case 'fees':
      return [playerAccount('debt', playerOf(line)), 'fees'];
    case 'credit':
      return [playerAccount('credit', playerOf(line)), line.ticket_id ? 'ticket_change' : subject];
    case 'overdraft':
      return [playerAccount('credit', playerOf(line)), subject];
    case 'ticket':
      return [ticketOf(line), 'ticket_cashed'];
    case 'dues':
      return [venueAccount('house'), 'dues'];
    case 'dues_owed':
      return [playerAccount('debt', playerOf(line)), 'dues'];
  }
}

/**
 * Paying an overdraft from the account would be a transfer from the credit to itself, which leaves no trace. It is entered
 * as a withdrawal and a payment, so that the first needs the funds and the second can be taken back.
 */
function stepsOf(line: UndatedLine): UndatedLine[] {
  if (line.subject !== 'overdraft' || line.method !== 'account') return [line];
  const payment = { ...line, method: 'cash' } as const;
  return [{ ...payment, subject: 'credit', amount: -line.amount }, payment];
}

/** Each money line is one transfer in the venue's ledger. A void line has the opposite amount, so it moves the money back. */
export function transfersOfLines(lines: readonly UndatedLine[], origin: LineOrigin): Transfer[] {
  return lines
    .filter(({ amount }) => amount !== 0)
    .flatMap(stepsOf)
    .map((line) => {
      const [account, purpose] = payeeOf(line, origin);
      return transferFor(payerOf(line, origin), { account, purpose, currency: origin.currency, amount: line.amount });
    });
}
