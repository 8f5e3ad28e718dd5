import type { Money } from '../core/units.ts';

/** These winnings are handed over while play goes on. */
export const WON_IN_PLAY = ['bounty', 'side_pot'] as const;

export interface WinningsPayment {
  player_id: string;
  amount: Money;
  parts: Record<(typeof WON_IN_PLAY)[number], Money>;
}

/** Gives one payment to each player of all that a bust has won them. */
export function winningsToPay(bust: {
  bounties: readonly { player_id: string; to_pay: Money }[];
  side_pots: readonly { player_id: string; amount: Money }[];
}): WinningsPayment[] {
  const payments = new Map<string, WinningsPayment>();
  const add = (player_id: string, purpose: keyof WinningsPayment['parts'], amount: Money): void => {
    const payment = payments.get(player_id) ?? { player_id, amount: 0, parts: { bounty: 0, side_pot: 0 } };
    payment.amount += amount;
    payment.parts[purpose] += amount;
    payments.set(player_id, payment);
  };
  for (const { player_id, to_pay } of bust.bounties) add(player_id, 'bounty', to_pay);
  for (const { player_id, amount } of bust.side_pots) add(player_id, 'side_pot', amount);
  return [...payments.values()].filter(({ amount }) => amount > 0);
}
