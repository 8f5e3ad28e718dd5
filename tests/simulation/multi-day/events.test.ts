// For a longer search, run: npm run simulate -- --events --tournaments 1000 --seed 1
import { expect, test } from 'bun:test';
import { EVENTS_PER_VENUE, simulateEvents } from './simulate-events.ts';

const MOST_VENUES = 20;
const WANTED = [
  ...['best stack', 'first stack', 'stack given up', "flight's cash", 'event with progressive bounties'],
  ...['sale on the final day', 'undo', 'restart in an event', 'failing disk in an event'],
  ...['correction to a flight, final day running', 'correction to a flight, final day completed'],
];

test(
  'whatever happens on any day of an event, each coin and each player is counted once',
  () => {
    const tally = new Map();
    const missed = () => WANTED.filter((name) => !tally.has(name));
    // Any change to the rules changes what a seed brings about, so the loop goes on until everything has happened.
    for (let seed = 1; seed <= MOST_VENUES && missed().length > 0; seed++)
      simulateEvents({ seed, tournaments: EVENTS_PER_VENUE }, tally);
    expect(missed()).toEqual([]);
  },
  MOST_VENUES * 10_000,
);
