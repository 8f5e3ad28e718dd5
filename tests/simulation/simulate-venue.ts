import { COMMANDS } from '../../src/rules/commands/commands.ts';
import { addTo } from '../../src/rules/core/sums.ts';
import { verifyStore } from '../../src/store/verify-store.ts';
import { auditFolder, assertEqual } from '../kit/audit.ts';
import { scratchFolder } from '../kit/felt-process.ts';
import { PastNightsModel } from './imports/past-nights-model.ts';
import { SeededBox } from './seeded-box.ts';
import { VenueSimulation } from './venue-simulation.ts';

/** A long run is many venues, each with the next seed, so that a failure replays in seconds. */
export const TOURNAMENTS_PER_VENUE = 50;
const STEPS_PER_PAST_NIGHTS_STEP = 30;

/** The venues with even seeds keep books, and the others stand for those that use none of that. */
export async function simulateVenue({ seed, tournaments, seeks_rare = false, sought }, tally) {
  using folder = scratchFolder();
  using box = new SeededBox(folder.path, seed);
  const simulation = new VenueSimulation(box, { seed, seeks_rare, sought, keeps_books: seed % 2 === 0 }, tally);
  const past_nights = new PastNightsModel(simulation);
  let steps = 0;
  try {
    while (simulation.opened < tournaments || simulation.open_tournaments.length > 0) {
      steps += 1;
      simulation.step(simulation.opened < tournaments);
      if (steps % STEPS_PER_PAST_NIGHTS_STEP === 0) await past_nights.step();
    }
    simulation.current_step = 'auditing the file';
    past_nights.check();
    simulation.books?.checkPastDays();
    const journal = auditFolder(folder.path);
    assertEqual(verifyStore(box.store).faults, [], 'the journal gives every derived table again');
    addTo(tally, 'steps', steps);
    addTo(tally, 'journal rows', journal.length);
    return journal;
  } catch (error) {
    // What a venue seeks follows from the venues before it, so only the whole test brings it about again.
    const rerun = sought
      ? 'npm test -- system ./tests/simulation/venue.test.ts'
      : `npm run simulate -- --tournaments ${tournaments} --seed ${seed}${seeks_rare ? ' --rare' : ''}`;
    throw new Error(
      `Seed ${seed}, step ${steps}: ${simulation.current_step}\nRerun it with: ${rerun}\n${error.message}`,
      {
        cause: error,
      },
    );
  }
}

export function commandsNeverAccepted(tally) {
  return Object.keys(COMMANDS).filter((name) => !tally.has(name));
}
