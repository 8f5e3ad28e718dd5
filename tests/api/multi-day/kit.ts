import { expect } from 'bun:test';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { aFee, payoutsOf, rakeOf } from '../../kit/config.ts';
import { anEvent, playersNamed } from '../../kit/multi-day.ts';

export const FEE = aFee(110, { rake: rakeOf({ house: 10 }) });

/** Starts both flights: Ann, Bob, Cy and Di in 1A, and Ann, Ed, Flo and Gus in 1B. */
export async function twoFlights({ admin }, config = {}) {
  const ids = await playersNamed(admin, 'Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus');
  const event = await anEvent(admin, { buy_in: FEE, payouts: payoutsOf([6000, 4000]), ...config });
  await event.a.startWith(ids.Ann, ids.Bob, ids.Cy, ids.Di);
  await event.b.startWith(ids.Ann, ids.Ed, ids.Flo, ids.Gus);
  return { ...event, ...ids };
}

/** Ann bags 2,500 in 1A and 1,500 in 1B, Bob bags 1,500, and Ed 2,500. Ann and Ed each make two knockouts. */
export async function bagBoth({ a, b, Ann, Bob, Cy, Di, Ed, Flo, Gus }) {
  const busts = [await a.bust(Di, Ann), await a.bust(Cy, Ann), await b.bust(Gus, Ed), await b.bust(Flo, Ed)];
  return { busts, bag_a: await a.bag([Ann, 2500], [Bob, 1500]), bag_b: await b.bag([Ann, 1500], [Ed, 2500]) };
}

export async function playFinal({ final, Ann, Bob, Ed }) {
  await final.do('clock/start');
  await final.bust(Bob, Ed);
  return final.bust(Ed, Ann);
}

export function inEventAccount(box) {
  return box.sql("SELECT total(amount) AS held FROM ledger_balances WHERE account_kind = 'event'")[0].held;
}

export function expectSound(box) {
  expect(verifyStore(box.store).faults).toEqual([]);
}

export async function aFlightReadyToBag(box) {
  const event = await twoFlights(box);
  const counts = [event.Ann, event.Bob, event.Cy, event.Di].map((player_id) => ({ player_id, chips: 1000 }));
  return { ...event, counts };
}

/** Calls back each time that a row of this tournament is about to be written. Returns a function that stops that. */
export function beforeWritingTo({ journal_writer }, tournament_id, callback) {
  const append = journal_writer.appendActions.bind(journal_writer);
  journal_writer.appendActions = (actions, request) => {
    if (actions[0]?.tournament.id === tournament_id) callback();
    return append(actions, request);
  };
  return () => delete journal_writer.appendActions;
}
