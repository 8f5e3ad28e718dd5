// These tests read real tournaments from the folder given to `npm run test:corpus -- DIR`.
import { expect, test } from 'bun:test';
import { FELT, THREE_PERCENT_RULE } from '../../scripts/finish-forecast/models.ts';
import { halvesOf, momentAt, SCORED_MOMENTS } from '../../scripts/finish-forecast/nights.ts';
import { errorCells, study } from '../../scripts/finish-forecast/study.ts';
import { readCorpus } from './corpus.ts';

const NIGHTS = await readCorpus('league-nights.json');
const PAGE = await Bun.file(new URL('../../docs/finishing-time.md', import.meta.url)).text();
const { nights, constants, errors, comparisons, overruns } = study(NIGHTS);

test('no night is left out, and none is in both halves', () => {
  const { fitting, held_out } = halvesOf(NIGHTS);
  expect(nights).toEqual({ recorded: 74, fitting: 37, held_out: 37 });
  expect(new Set([...fitting, ...held_out]).size).toBe(74);
});

test('a forecast is told nothing that happened later', () => {
  for (const night of NIGHTS) {
    const so_far = { ...night, actions: night.actions.filter(({ at_s }) => at_s <= 3600) };
    expect(momentAt(night, 3_600_000).known).toEqual(momentAt(so_far, 3_600_000).known);
  }
});

test('the docs give the constants and the errors that the nights give', () => {
  expect(constants).toEqual({
    with_busts: { club_share: 0.025, minutes: 6 },
    without_busts: { club_share: 0.025, minutes: 15 },
  });
  const text = PAGE.replace(/\s+/g, ' ');
  for (const { club_share, minutes } of Object.values(constants))
    expect(text).toContain(`reaches ${club_share * 100}%, plus ${minutes} minutes`);
  for (const row of [...errors, ...comparisons, ...overruns]) expect(text).toContain(`| ${row.join(' | ')} |`);
});

test("Felt's limits change none of the 3% rule's figures", () => {
  for (const momentsOf of Object.values(SCORED_MOMENTS)) {
    const moments = halvesOf(NIGHTS).held_out.flatMap(momentsOf);
    expect(errorCells(FELT, moments)).toEqual(errorCells(THREE_PERCENT_RULE, moments));
  }
});
