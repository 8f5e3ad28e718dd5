import { Refusal } from '../refusal.ts';
import { counted } from '../wording.ts';
import type { PastNight, PastPurchase } from './past-night.ts';

export type Happening =
  | { at_ms: number; key: string; purchase: PastPurchase; follows: 'nothing' | 'a_bust' | 'an_entry' }
  | { at_ms: number; round_number: number; out: { key: string; hitman_keys: string[] }[] };

interface Timeline {
  happenings: Happening[];
  /** The winner, or those who ended level. */
  last_standing: string[];
}

/** Busts are timed to the second and purchases to the millisecond, so a player's own order counts for more than the times. */
function happeningsOf(key: string, purchases: readonly PastPurchase[]): Happening[] {
  const happenings: Happening[] = [];
  let last_ms = -Infinity;
  let follows: 'nothing' | 'a_bust' | 'an_entry' = 'nothing';
  for (const purchase of purchases.filter(({ kind }) => kind === 'entry')) {
    happenings.push({ at_ms: (last_ms = Math.max(purchase.at_ms, last_ms + 1)), key, purchase, follows });
    follows = purchase.bust ? 'a_bust' : 'an_entry';
    if (!purchase.bust) continue;
    const { at_ms, round_number, hitman_keys } = purchase.bust;
    happenings.push({ at_ms: (last_ms = Math.max(at_ms, last_ms + 1)), round_number, out: [{ key, hitman_keys }] });
  }
  const entered_ms = happenings[0]?.at_ms ?? 0;
  for (const purchase of purchases.filter(({ kind }) => kind === 'add_on'))
    happenings.push({ at_ms: Math.max(purchase.at_ms, entered_ms + 1), key, purchase, follows: 'an_entry' });
  return happenings;
}

/** What happened, in order. Players who went out in the same instant went out on one hand. */
export function timelineOf({ players, started_at_ms, ended_at_ms }: PastNight): Timeline | Refusal {
  const unfinished = (why: string): Refusal => new Refusal('unfinished', `This night was not finished: ${why}.`);
  if (started_at_ms === null || players.length < 2) return unfinished('it never started');
  const happenings: Happening[] = [];
  for (const next of players
    .flatMap(({ key, purchases }) => happeningsOf(key, purchases))
    .sort((a, b) => a.at_ms - b.at_ms || Number('out' in a) - Number('out' in b))) {
    const last = happenings.at(-1);
    if (last && 'out' in last && 'out' in next && last.at_ms === next.at_ms) last.out.push(...next.out);
    else happenings.push(next);
  }

  const left = players.filter(({ purchases }) => !purchases.findLast(({ kind }) => kind === 'entry')?.bust);
  if (left.length > 1 && (ended_at_ms === null || !left.every(({ has_chopped }) => has_chopped)))
    return unfinished(`${counted(left.length, 'player')} are still in`);
  if (left.length > 0) return { happenings, last_standing: left.map(({ key }) => key) };
  // After a chop, the other program may take everyone out. Those who went last were the last ones standing.
  const final = happenings.findLast((happening) => 'out' in happening);
  return {
    happenings: happenings.filter((one) => one !== final),
    last_standing: final?.out.map(({ key }) => key) ?? [],
  };
}
