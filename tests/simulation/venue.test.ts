// For a longer search, run: npm run simulate -- --tournaments 10000 --seed 1
import { expect, test } from 'bun:test';
import { commandsNeverAccepted, simulateVenue } from './simulate-venue.ts';

const [FEWEST_VENUES, MOST_VENUES] = [2, 20];
const OTHER_STEPS = [
  ...['pay in', 'withdraw', 'write off', 'sell dues', 'settle an old night', 'undo a posting', 'posting at the door'],
  ...['open a till', 'next day', 'back to an old night', 'begin a series', 'edit a series', 'change a date'],
  ...['play a date of a series', 'sale in advance', 'refund in advance'],
  ...['spend a ticket', 'transfer a ticket', 'cash a ticket', 'extend a ticket', 'release a ticket'],
  'undo a step of a ticket',
  ...['repeat', 'crash', 'restart', 'failing disk', 'rename', 'merge', 'erase', 'left completed', 'create a final'],
  ...['import past nights', 'correct a past result', 'move a past night', 'undo an import'],
];

test(
  'whatever happens in a venue, its journal replays to the live state and its screens keep up',
  async () => {
    const tally = new Map();
    const missed = () => [...commandsNeverAccepted(tally), ...OTHER_STEPS.filter((name) => !tally.has(name))];
    // Any change to the rules changes what a seed brings about, so the loop goes on until everything has happened.
    for (let seed = 1; seed <= (missed().length > 0 ? MOST_VENUES : FEWEST_VENUES); seed++)
      await simulateVenue({ seed, tournaments: 12, seeks_rare: true, sought: commandsNeverAccepted(tally) }, tally);
    expect(missed()).toEqual([]);
  },
  MOST_VENUES * 10_000,
);

test('a seed gives the same journal each time, and another seed gives another', async () => {
  const [first, again, other] = await Array.fromAsync([2, 2, 3], (seed) =>
    simulateVenue({ seed, tournaments: 2 }, new Map()),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});
