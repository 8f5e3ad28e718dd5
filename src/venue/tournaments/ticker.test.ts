import { expect, test } from 'bun:test';
import { aVenue } from '../../../tests/kit/box.ts';
import { aBreak, round } from '../../../tests/kit/config.ts';
import { DAY, FakeTime, HOUR, MINUTE, SECOND } from '../../../tests/kit/fake-time.ts';
import { COMMANDS } from '../../rules/commands/commands.ts';

const cuesOf = (tournament) => tournament.cues().map(({ type, data }) => data.seconds ?? type.replace('clock.', ''));
const levelEnds = (tournament) => tournament.commands().filter((command) => command === 'clock/level-end').length;

test('a clock runs for 24 hours without drift, however late its ticks come', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: Array(80).fill(round(1200)) });
  for (let left_ms = DAY; left_ms > 0; left_ms -= 97_531) box.time.stall(Math.min(left_ms, 97_531));
  expect(tournament.clock()).toMatchObject({ current_level: 72, remaining_ms: 20 * MINUTE, total_elapsed_ms: DAY });
  expect(levelEnds(tournament)).toBe(72);
});

test('midnight changes nothing', () => {
  using box = aVenue(new FakeTime('2026-12-31T23:59:30Z'));
  const tournament = box.aRunningClock({ levels: [round(600)] });
  box.time.pass(MINUTE);
  expect(tournament.clock()).toMatchObject({
    remaining_ms: 9 * MINUTE,
    server_time_ms: Date.parse('2027-01-01T00:00:30Z'),
  });
});

test.each([HOUR, -HOUR, 400 * DAY, -400 * DAY])('a system clock stepped by %d ms changes nothing', (step_ms) => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(600), round(600)] });
  box.time.pass(5 * SECOND);
  box.time.stepSystemClock(step_ms);
  box.time.pass(5 * SECOND);
  expect(tournament.clock()).toMatchObject({
    current_level: 0,
    remaining_ms: 590 * SECOND,
    total_elapsed_ms: 10 * SECOND,
  });
  expect(tournament.ticks()).toHaveLength(10);
});

test('ticks fall on the second, and on the tenth in the last ten seconds of a level', () => {
  using box = aVenue();
  box.time.pass(337);
  const tournament = box.aRunningClock({ levels: [round(13), round(60)] });
  box.time.pass(15 * SECOND);
  const tenths = Array.from({ length: 100 }, (_, index) => 10_000 - 100 * index);
  expect(tournament.ticks().map(({ data }) => data.remaining_ms)).toEqual([
    12_000,
    11_000,
    ...tenths,
    60_000,
    59_000,
    58_000,
  ]);
});

test('a paused clock ticks once a second, in the last ten seconds too', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(5)] });
  tournament.do('clock/pause');
  box.time.pass(3 * SECOND);
  expect(tournament.ticks().map(({ data }) => data)).toMatchObject(
    Array(3).fill({ state: 'paused', remaining_ms: 5000 }),
  );
});

test('warnings fire at 60, 30 and 10 seconds, once in each level', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(70), round(70)] });
  box.time.pass(139 * SECOND);
  expect(cuesOf(tournament)).toEqual([60, 30, 10, 'level_change', 60, 30, 10]);
  expect(tournament.cues().map(({ instant_ms }) => instant_ms / SECOND)).toEqual([10, 40, 60, 70, 80, 110, 130]);
});

test('adding a minute does not bring a warning back, and nor does a pause on its very second', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(65)] });
  box.time.pass(5 * SECOND);
  tournament.do('clock/pause');
  tournament.do('clock/resume');
  tournament.do('clock/adjust', { seconds: 60 });
  box.time.pass(70 * SECOND);
  expect(cuesOf(tournament)).toEqual([60]);
});

test('a jump fires no warning', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(600), round(25)] });
  tournament.do('clock/set-time', { seconds: 45 });
  tournament.do('clock/adjust', { seconds: -25 });
  box.time.pass(2 * SECOND);
  tournament.do('clock/jump', { level: 1 });
  box.time.pass(2 * SECOND);
  expect(cuesOf(tournament)).toEqual(['level_change']);
});

test("a tournament's own warnings replace the usual ones, with their sound and message", () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(40)] });
  const warning = { seconds: 20, type: 'audio', sound: 'bell', message: 'Last hand' };
  tournament.do('clock/warnings', { warnings: [warning] });
  box.time.pass(39 * SECOND);
  expect(tournament.cues().map(({ data }) => data)).toEqual([warning]);
});

test('a break is cued as it starts and as it ends', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(1), aBreak(1), round(60)] });
  box.time.pass(3 * SECOND);
  expect(cuesOf(tournament)).toEqual(['level_change', 'break_start', 'level_change', 'break_end']);
  expect(levelEnds(tournament)).toBe(2);
});

test('each round of overtime is a new level, with its own warnings', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(15)] });
  box.time.pass(44 * SECOND);
  expect(cuesOf(tournament)).toEqual([10, 'level_change', 10, 'level_change', 10]);
});

test('a clock that stops after its last level says so in the journal, once', () => {
  using box = aVenue();
  const tournament = box.aRunningClock({ levels: [round(2)], after_last_level: 'stop' });
  box.time.pass(10 * SECOND);
  expect(tournament.ticks().at(-1).data).toMatchObject({ state: 'stopped', remaining_ms: 0, total_elapsed_ms: 2000 });
  expect(levelEnds(tournament)).toBe(1);
});

test('each tournament has its own clock', () => {
  using box = aVenue();
  const main = box.aRunningClock({ levels: [round(600)] });
  box.time.pass(2500);
  const side = box.aRunningClock({ levels: [round(3), round(600)] });
  main.do('clock/pause');
  box.time.pass(5 * SECOND);
  expect(main.clock()).toMatchObject({ state: 'paused', remaining_ms: 597_500 });
  expect(side.clock()).toMatchObject({ state: 'running', current_level: 1, remaining_ms: 598_000 });
  expect([cuesOf(main), cuesOf(side)]).toEqual([[], ['level_change']]);
});

test('during a long transaction the other clocks go on ticking, and its own tournament waits for the commit', () => {
  using box = aVenue();
  const [busy, other] = [box.aRunningClock(), box.aRunningClock()];
  const tournament = box.venue.tournaments.find(busy.view().id);
  box.time.pass(SECOND);
  const counts = () => [busy, other].map((one) => one.ticks().length);
  const before = counts();
  box.venue.tournaments.transact(null, (transaction) => {
    const command = COMMANDS['clock/advance'];
    transaction.perform(tournament, { name: 'clock/advance', command, input: command.input.parse({}) });
    box.time.spend(SECOND);
    transaction.decide(tournament, 'test', () => []);
    expect(counts()).toEqual([before[0], before[1] + 1]);
  });
});
