import { DAY_MS } from '../../src/rules/core/durations.ts';
import { sum } from '../../src/rules/core/sums.ts';
import type { PaymentTerms } from '../../src/rules/money/purchases.ts';
import { Store } from '../../src/store/store.ts';
import { REAL_SYSTEM } from '../../src/venue/core/system-services.ts';
import { FREEZEOUT, seedTournament } from './seed-tournament.ts';
import { Seeder } from './seeder.ts';

export const PLAYERS = 5000;
export const NIGHTS_A_YEAR = 300;
const FIELD = 80;
const RECEIPTS_A_NIGHT = 100;
const ON_THE_SLATE = 5;
const NIGHTS_A_COMMIT = 50;

/** This says who owes for the last night, and who has left credit for the next. */
interface Tabs {
  debtors: string[];
  creditors: string[];
}

/** Plays one night. One of its debts is never paid, and some of its credit is never spent, so balances pile up. */
function seedNight(seeder: Seeder, everyone: readonly string[], night: number, { debtors, creditors }: Tabs): Tabs {
  const drawn = Array.from({ length: FIELD }, (_, index) => everyone[(night * 37 + index * 61) % PLAYERS]!);
  const field = [...new Set([...creditors, ...drawn])].slice(0, FIELD);
  const on_the_slate = field.slice(-ON_THE_SLATE);
  const methodOf = (player_id: string): PaymentTerms => {
    if (creditors.includes(player_id)) return 'account';
    if (on_the_slate.includes(player_id)) return 'later';
    return field.indexOf(player_id) % 3 === 0 ? 'card' : 'cash';
  };
  const { state } = seedTournament(seeder, field, 1, FREEZEOUT, methodOf);
  const players = (state.results?.standings ?? [])
    .filter(({ prize }) => prize > 0)
    .map(({ player_id }) => ({ player_id }));
  seeder.perform(state, 'settle', { players, purpose: 'prize' });

  const { price } = FREEZEOUT.buy_in;
  const paying = debtors.slice(1);
  for (const player_id of paying) seeder.payIn(player_id, { amount: price, method: 'transfer' });
  const depositors = field.slice(FIELD / 2).slice(0, RECEIPTS_A_NIGHT - sum([FIELD, players.length, paying.length]));
  for (const player_id of depositors) seeder.payIn(player_id, { amount: 4 * price, method: 'cash' });
  return { debtors: on_the_slate, creditors: depositors.filter((id) => seeder.creditOf(id) >= price).slice(1) };
}

/** Fills a folder with a busy room's nights, of which the last was yesterday. */
export function seedBooks(folder: string, nights: number): void {
  const today_ms = Math.floor(Date.now() / DAY_MS) * DAY_MS;
  const startOf = (night: number): number =>
    today_ms - Math.ceil(((nights - night) * 365) / NIGHTS_A_YEAR) * DAY_MS + 0.75 * DAY_MS;
  let at_ms = startOf(0);
  const now = (): { at_ms: number; instant_ms: number } => ({ at_ms: (at_ms += 1000), instant_ms: at_ms - startOf(0) });
  const store = new Store(folder);
  try {
    const seeder = store.transaction(() => new Seeder(store, { ...REAL_SYSTEM.time, now }));
    const everyone = store.transaction(() => seeder.players(PLAYERS));
    let tabs: Tabs = { debtors: [], creditors: [] };
    for (let first = 0; first < nights; first += NIGHTS_A_COMMIT) {
      store.transaction(() => {
        for (let night = first; night < Math.min(nights, first + NIGHTS_A_COMMIT); night++) {
          at_ms = startOf(night);
          tabs = seedNight(seeder, everyone, night, tabs);
        }
      });
      seeder.unloadTournaments();
    }
  } finally {
    store.close();
  }
}
