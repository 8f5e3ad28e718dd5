import type { Money } from '../core/units.ts';

/** This is what one action did to one debt, or to one lot of winnings. */
export interface SumChange {
  at_ms: number;
  /** The action is at this position of the journal, which orders those of the same time. */
  position: number;
  /** The amount is above zero if the sum grew. */
  amount: Money;
  /** A `payment` is also the undo or the refund of one. A `restoration` brings back what was charged before, if it can. */
  cause: 'charge' | 'restoration' | 'payment';
}

/** This is a part of a sum that is still open, with the time at which it arose. */
export type DatedPart = Omit<SumChange, 'cause'>;

/**
 * Divides an open sum by when its parts arose, oldest first. The charges lie one on top of another. Payments clear them
 * from the bottom and corrections take them off the top, so undoing either gives a part its old date back.
 */
export function datedPartsOf(changes: readonly [SumChange, ...SumChange[]]): DatedPart[] {
  let layers = [{ change: changes[0], from: -Infinity, to: 0 }];
  let [charged, paid] = [0, 0];
  const upToCharged = (): typeof layers =>
    layers.filter(({ from }) => from < charged).map((layer) => ({ ...layer, to: Math.min(layer.to, charged) }));
  for (const change of changes) {
    if (change.cause === 'payment') {
      paid -= change.amount;
      continue;
    }
    if (change.cause === 'charge' && change.amount > 0) layers = upToCharged();
    charged += change.amount;
    const top = layers.at(-1)?.to ?? 0;
    if (charged > top) layers.push({ change, from: top, to: charged });
  }
  return upToCharged()
    .map(({ change: { at_ms, position }, from, to }) => ({ at_ms, position, amount: to - Math.max(from, paid) }))
    .filter(({ amount }) => amount > 0);
}
