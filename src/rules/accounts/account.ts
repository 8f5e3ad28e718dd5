import type { Amount } from '../core/message.ts';
import { refuse, type Refusal } from '../core/refusal.ts';

interface AccountRules {
  /**
   * Refuses a transaction that would leave the account below zero by `short`. It is null if the account may be
   * overdrawn.
   */
  readonly refuseOverdraft: ((short: Amount) => Refusal) | null;
}

/** These are all the kinds of account in the venue's ledger. The names are stored, so they must never change. */
export const ACCOUNT_KINDS = {
  /** All money that comes in or goes out is a transfer with the outside, so its balance is what the others hold, negated. */
  outside: { refuseOverdraft: null },
  /** A tournament's account is its pool. It holds what was paid in, until that is handed over or shared out at the close. */
  tournament: { refuseOverdraft: null },
  /** An event of several days holds what its bagged flights have left for the final day, until that closes. */
  event: { refuseOverdraft: null },
  /** A player's credit is theirs to spend or to withdraw. */
  credit: { refuseOverdraft: (short) => refuse('credit_short', { short }) },
  /** A player's debt is below zero by what they owe. */
  debt: { refuseOverdraft: null },
  /** A player's winnings are those that nobody has marked as paid. They may have been handed over, so they can't be spent. */
  winnings: { refuseOverdraft: null },
  /** The house gains the rake and the dues, and pays for overlays and added money. */
  house: { refuseOverdraft: null },
  /** The staff are owed what has been deducted for them, until it is paid out. */
  staff: { refuseOverdraft: null },
  /** Charity is owed what has been deducted for it, until it is paid out. */
  charity: { refuseOverdraft: null },
  /** The house has given up these debts. */
  written_off: { refuseOverdraft: null },
  /** The money of an imported tournament changed hands outside Felt, so it comes from here and ends here. */
  imported: { refuseOverdraft: null },
  /** A season's reserve holds what its tournaments have held back, until that is paid into a final. */
  season_reserve: { refuseOverdraft: (short) => refuse('reserve_short.by_amount', { short }) },
  /** The unassigned reserve holds what was held back by tournaments that are in no season. */
  unassigned_reserve: { refuseOverdraft: null },
  /** A rollover holds one night's high hand that nobody won, until another night takes it in or it is released. */
  rollover: { refuseOverdraft: (short) => refuse('rollover_taken', { short }) },
  /** A ticket's account holds its value, from the satellite's result until it is spent, cashed or released. */
  ticket: { refuseOverdraft: () => refuse('ticket_gone') },
} as const satisfies Record<string, AccountRules>;
export type AccountKind = keyof typeof ACCOUNT_KINDS;

/** An account is a place in the venue's ledger that holds money. It has one balance in each currency. */
export interface Account {
  readonly kind: AccountKind;
  /**
   * This is the id of the tournament, event, season, player, rollover or ticket that the account belongs to. It is empty
   * for the venue's own accounts.
   */
  readonly owner_id: string;
}

export const RESERVE_KINDS: readonly AccountKind[] = ['season_reserve', 'unassigned_reserve'];

/** These accounts belong to a player, under the id that the player had when the money moved. */
export const PLAYER_KINDS: readonly AccountKind[] = ['credit', 'debt', 'winnings'];

export function venueAccount(kind: 'outside' | 'house' | 'staff' | 'charity' | 'written_off' | 'imported'): Account {
  return { kind, owner_id: '' };
}

export function playerAccount(kind: 'credit' | 'debt' | 'winnings', player_id: string): Account {
  return { kind, owner_id: player_id };
}

export function tournamentAccount(tournament_id: string): Account {
  return { kind: 'tournament', owner_id: tournament_id };
}

export function eventAccount(event_id: string): Account {
  return { kind: 'event', owner_id: event_id };
}

export function rolloverAccount(rollover_id: string): Account {
  return { kind: 'rollover', owner_id: rollover_id };
}

export function ticketAccount(ticket_id: string): Account {
  return { kind: 'ticket', owner_id: ticket_id };
}

export function reserveAccount(season_id: string | null): Account {
  return season_id === null
    ? { kind: 'unassigned_reserve', owner_id: '' }
    : { kind: 'season_reserve', owner_id: season_id };
}
