import { expect, test } from 'bun:test';
import { aBreak, aFee, round } from '../../../../tests/kit/config.ts';
import { HOUR, MINUTE } from '../../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { levelsNamed } from '../../finish-time/shortening.ts';

// With 100,000 chips, play should end with level 9, which is 190 minutes after the start.
const LEVELS = [100, 200, 300, 400, 600, 1000, 1500, 2000, 3000, 4000, 6000]
  .map((big_blind) => round(1200, big_blind))
  .toSpliced(4, 0, aBreak(600));
const FIX = { first_round: 5, last_round: 11, minutes: 15 };

/** Plays to the break of a night that must be over that many minutes after its start. */
function atTheBreak(allowed_minutes, config) {
  const night = aTournament({ players: 10, levels: LEVELS, buy_in: aFee(100, { chips: 10_000 }), ...config });
  const by_ms = night.time.now().at_ms + allowed_minutes * MINUTE;
  night.do('configure', { finish_time: new Date(by_ms).toISOString().slice(11, 16) });
  return night.started().wait(80 * MINUTE);
}

const outlookIn = (night) => night.view.finish.outlook;
const minutesIn = (night) => night.view.config.levels.map(({ duration_seconds }) => duration_seconds / 60);

test('with no finishing time there is nothing to show', () => {
  expect(aTournament({ players: 10 }).started().view.finish).toBeNull();
});

test('a night that runs late is offered a fix, which can be undone and redone', () => {
  const night = atTheBreak(165);
  expect(outlookIn(night)).toMatchObject({ pace: 'late', late_minutes: 25, fix: { ...FIX, still_late_minutes: 0 } });
  const fix = night.do('finish-time/shorten', FIX);
  expect(night.last_feed_text).toBe('Levels 5 to 11 were cut to 15 minutes.');
  expect(minutesIn(night)).toEqual([20, 20, 20, 20, 10, 15, 15, 15, 15, 15, 15, 15]);
  expect(outlookIn(night)).toMatchObject({ pace: 'close', fix: null });
  const undo = night.wait(15 * MINUTE).undo(fix);
  expect(night.clock).toMatchObject({ round_number: 5, remaining_ms: 15 * MINUTE });
  night.undo(undo);
  expect(night.clock).toMatchObject({ round_number: 5, remaining_ms: 10 * MINUTE });
});

test('the feed says the time that was set, and that it was removed', () => {
  const night = aTournament({ players: 10 });
  const texts = [{ finish_time: '23:30' }, { finish_time: '00:05', name: 'Late' }, { finish_time: null }].map(
    (input) => {
      night.do('configure', input);
      return night.last_feed_text.replace(/\s/g, ' ');
    },
  );
  expect(texts).toEqual([
    'Out by 11:30 PM.',
    'A change was made to the name. Out by 12:05 AM.',
    'The finishing time was removed.',
  ]);
});

test('a night stays late however long it overruns, but play that resumes on another day has that day’s time', () => {
  const night = atTheBreak(100);
  const { by_ms } = night.view.finish;
  night.wait(7 * HOUR).bust('p1');
  expect(night.view.finish).toMatchObject({ by_ms, outlook: { pace: 'late' } });
  night.do('clock/pause');
  night.wait(12 * HOUR).do('clock/resume');
  expect(night.view.finish.by_ms).toBe(by_ms + 24 * HOUR);
});

test('if the levels run out before play should end, the night is at least as late as they are', () => {
  const levels = LEVELS.slice(0, 9);
  expect(outlookIn(atTheBreak(170, { levels }))).toMatchObject({ pace: 'unknown', about_ms: null, fix: null });
  const night = atTheBreak(150, { levels });
  const fix = { first_round: 5, last_round: 8, minutes: 15 };
  expect(outlookIn(night)).toMatchObject({ pace: 'late', about_ms: null, late_minutes: 20, fix });
  expect(outlookIn(night.wait(3 * HOUR))).toMatchObject({ pace: 'late', late_minutes: 120, fix: null });
});

test.each([
  [210, 'in_time'],
  [200, 'close'],
  [181, 'close'],
])('with %d minutes allowed the pace is %s, and nothing is offered', (minutes, pace) => {
  expect(outlookIn(atTheBreak(minutes))).toMatchObject({ pace, fix: null });
});

test('if no fix is enough, the best is offered with what it leaves', () => {
  expect(outlookIn(atTheBreak(120)).fix).toEqual({ ...FIX, minutes: 10, still_late_minutes: 20 });
});

test('a pause, hand for hand and rebuys each make the night later', () => {
  for (const command of ['clock/pause', 'hand-for-hand/start']) {
    const night = atTheBreak(190).wait(11 * MINUTE);
    night.do(command);
    expect(outlookIn(night.wait(30 * MINUTE))).toMatchObject({ late_minutes: 30, fix: { first_round: 6 } });
  }
  const night = atTheBreak(190, { rebuy: aFee(100, { chips: 10_000 }) });
  night.bustTogether({ player_id: 'p1', rebuy: true });
  expect(outlookIn(night).late_minutes).toBe(20);
});

test('in overtime play should end with the round that is repeating, and there is nothing to shorten', () => {
  const night = atTheBreak(200).wait(155 * MINUTE);
  expect(night.clock.overtime).toBe(true);
  expect(outlookIn(night)).toMatchObject({ pace: 'late', late_minutes: 50, fix: null });
});

test('the levels before a cut-off in minutes are left alone', () => {
  const night = atTheBreak(170, { late_registration: { minutes: 110 } });
  expect(outlookIn(night).fix).toMatchObject({ first_round: 6, minutes: 15 });
});

test('a satellite ends at its tickets, and a shootout has no forecast', () => {
  const satellite = atTheBreak(190, { payouts: { ticket_value: 300 } });
  expect(satellite.view.forecast_field.ends_with).toBe(3);
  expect(outlookIn(satellite).pace).toBe('in_time');
  const shootout = aTournament({ players: 4, finish_time: '23:30', shootout: { seats: 2 } });
  expect(shootout.view.finish).toMatchObject({ has_forecast: false, outlook: null });
});

test.each([
  ['another device has taken it', (night) => night.do('finish-time/shorten', FIX), 'nothing_changed'],
  [
    'a round has been put in',
    (night) => night.do('structure', { levels: LEVELS.toSpliced(5, 0, round(1200, 500)) }),
    'changed_since',
  ],
  [
    'the structure has been cut short',
    (night) => night.do('structure', { levels: LEVELS.slice(0, 8) }),
    'changed_since',
  ],
  [
    'a cut-off has been put later',
    (night) => night.do('configure', { late_registration: { minutes: 130 } }),
    'changed_since',
  ],
  ['the break is over', (night) => night.wait(10 * MINUTE), 'level_begun'],
  ['the night is over', (night) => night.playedDownTo(1), 'tournament_completed'],
])('an offer is refused once %s', (_title, meanwhile, code) => {
  const night = atTheBreak(165, { late_registration: { minutes: 85 } });
  const was_levels = levelsNamed(night.view.config.levels, FIX);
  meanwhile(night);
  expect(night.refusal('finish-time/shorten', { ...FIX, was_levels }).code).toBe(code);
});

test('a level that the structure lacks is named', () => {
  expect(atTheBreak(165).refusal('finish-time/shorten', { ...FIX, last_round: 12 }).detail).toContain('no level 12');
});
