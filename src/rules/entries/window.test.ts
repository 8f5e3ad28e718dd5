import { expect, test } from 'bun:test';
import { aBreak, round } from '../../../tests/kit/config.ts';
import { HOUR, MINUTE } from '../../../tests/kit/fake-time.ts';
import { aTournament } from '../../../tests/kit/night.ts';

const levels = [...Array(3).fill(round(60)), aBreak(60), ...Array(3).fill(round(60)), aBreak(60), round(60)];
const running = (late_registration) => aTournament({ players: 2, levels, late_registration }).started();

test('"through round 6" includes the break that follows it', () => {
  const night = running({ through_round: 6 }).wait(8 * MINUTE - 1);
  night.buyIn();
  expect(night.clock).toMatchObject({ round_number: 6, level: { level_type: 'break' } });
  expect(night.wait(1).refusal('buy-in', { player_id: 'p9' }).code).toBe('registration_closed');
});

test('with no late registration, entry closes at the start', () => {
  expect(running(null).refusal('buy-in', { player_id: 'p9' }).code).toBe('registration_closed');
});

test('with no cut-off, entry stays open', () => {
  expect(running({}).wait(HOUR).view.registration_open).toBe(true);
});

test('overtime is past the last round', () => {
  const night = running({ through_round: 7 }).wait(9 * MINUTE - 1);
  expect(night.view.registration_open).toBe(true);
  expect(night.wait(1).view.registration_open).toBe(false);
});

test('extending the cut-off lets a player in, and the journal says so', () => {
  const night = running({ through_round: 1 }).wait(MINUTE);
  night.do('configure', { late_registration: { through_round: 2 } });
  night.buyIn();
  expect(night.feed.at(-2).text).toBe('A change was made to late registration.');
});
