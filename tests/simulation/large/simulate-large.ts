import { pick } from '../../../src/rules/core/random.ts';
import { accepted } from '../../../src/rules/core/refusal.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { PIN_HASH, SeededBox } from '../seeded-box.ts';
import { LargeTournament, MOST_PLAYERS } from './large-tournament.ts';

/** A long run is many venues, each with the next seed, so that a failure replays in seconds. */
export const LARGE_TOURNAMENTS_PER_VENUE = 10;

const MINOR_UNITS = { EUR: 100, JPY: 1, KWD: 1000 };
const STAFF = { Ada: 'admin', Flo: 'floor', Fred: 'floor', Fay: 'floor' };

function aClub(box, random, tally) {
  const { venue } = box;
  const currency = pick(Object.keys(MINOR_UNITS), random);
  const settings = { name: 'The Club', currency, locale: 'en-IE', time_zone: 'Europe/Dublin' };
  accepted(venue.settings.change(box.origin(), { ...settings, rounding_unit: pick([1, 5, 100], random) }));
  const staff = Object.entries(STAFF).map(([name, role]) => ({
    name,
    id: venue.access.staff.enrol({ name, role }, PIN_HASH).id,
  }));
  const add = (_, index) => accepted(venue.players.add(box.origin(), { name: `Player ${index + 1}` })).id;
  const player_pool = box.store.transaction(() => Array.from({ length: MOST_PLAYERS }, add));
  const current_step = () => 'setting up';
  return { box, tally, staff, player_pool, minor_units: MINOR_UNITS[currency], next_receipt: 1, current_step };
}

/** Plays large tournaments in one venue. `tally` counts what was carried out, by name. */
export function simulateLargeTournaments({ seed, tournaments }, tally) {
  using folder = scratchFolder();
  using box = new SeededBox(folder.path, seed);
  const random = seededRandom(seed);
  const club = aClub(box, random, tally);
  for (let number = 1; number <= tournaments; number++) {
    try {
      new LargeTournament(club, random).play();
    } catch (error) {
      const rerun = `npm run simulate -- --large --tournaments ${number} --seed ${seed}`;
      const where = `Seed ${seed}, tournament ${number}, at or before: ${club.current_step().slice(0, 500)}`;
      throw new Error(`${where}\nRerun it with: ${rerun}\n${error.message}`, { cause: error });
    }
  }
}
