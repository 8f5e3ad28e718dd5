import { accepted } from '../../../src/rules/core/refusal.ts';
import { SeasonDraft } from '../../../src/rules/leagues/season.ts';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { assertEqual, auditFolder } from '../../kit/audit.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { PIN_HASH, SeededBox } from '../seeded-box.ts';
import { SimulatedEvent } from './simulated-event.ts';

/** A long run is many venues, each with the next seed, so that a failure replays in seconds. */
export const EVENTS_PER_VENUE = 4;

const SETTINGS = { name: 'The Room', currency: 'EUR', locale: 'en-IE', time_zone: 'Europe/Dublin', rounding_unit: 1 };

function aClub(box, random, tally) {
  const { venue } = box;
  accepted(venue.settings.change(box.origin(), SETTINGS));
  const add = (_, index) => accepted(venue.players.add(box.origin(), { name: `Player ${index + 1}` })).id;
  return {
    ...{ box, random, tally },
    admin_id: venue.access.staff.enrol({ name: 'The admin', role: 'admin' }, PIN_HASH).id,
    season_id: venue.club.leagues.add(box.origin(), 'League 1', SeasonDraft.parse({ name: 'Season 1' })).id,
    player_pool: box.store.transaction(() => Array.from({ length: 20 }, add)),
  };
}

/** Plays events of several days in one venue. `tally` counts what was carried out, by name. */
export function simulateEvents({ seed, tournaments }, tally) {
  using folder = scratchFolder();
  using box = new SeededBox(folder.path, seed);
  const club = aClub(box, seededRandom(seed), tally);
  let event;
  try {
    for (let number = 1; number <= tournaments; number++) {
      event = new SimulatedEvent(club, number);
      event.play();
    }
    event.current_step = 'auditing the file';
    auditFolder(folder.path);
    assertEqual(verifyStore(box.store).faults, [], 'the journal gives every derived table again');
  } catch (error) {
    const rerun = `npm run simulate -- --events --tournaments ${event.number} --seed ${seed}`;
    const where = `Seed ${seed}, event ${event.number}: ${event.current_step.slice(0, 500)}`;
    throw new Error(`${where}\nRerun it with: ${rerun}\n${error.message}`, { cause: error });
  }
}
