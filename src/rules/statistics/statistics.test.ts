import { expect, test } from 'bun:test';
import { playerFigures } from './player-statistics.ts';
import { clubRecords } from './records.ts';

const NOBODY = { hitmen: [], victims: [], nameOf: (id) => id };
const KNOWN = { currency: 'EUR', field_size: 10, place: 4, prize: 0, bounty_won: 0, knockouts: 1, paid: 1000 };
const ownNights = (...nights) => nights.map((night, index) => ({ ...KNOWN, tournament_id: `n${index}`, ...night }));

test('what a spreadsheet did not say is left out of a figure, and is not taken for zero', () => {
  const nights = ownNights(
    { place: 1, prize: 5000 },
    { place: 3, prize: 2000, bounty_won: null, paid: null, knockouts: null, field_size: 0 },
    { place: null, prize: null, bounty_won: null, paid: 1000, knockouts: null },
    {},
  );
  expect(playerFigures(nights, NOBODY)).toMatchObject({
    nights: 4,
    cashes: 2,
    cash_basis_points: 6667,
    average_finish: 2.7,
    average_field: null,
    knockouts: 2,
    money: [{ paid: 2000, won: 5000, profit: 3000, running_profit: [4000, 3000] }],
    nights_without: { place: 1, prize: 1, knockouts: 2, money: 2 },
  });
});

test('of two rivals who are level, the nemesis is the one who struck last', () => {
  const hitmen = ['ann', 'bob', 'bob', 'ann'].map((player_id, at) => ({
    tournament_id: `n${at}`,
    player_id,
    times: 1,
  }));
  const nemesisAfter = (...nights) => playerFigures(ownNights(...nights), { ...NOBODY, hitmen }).nemesis;
  expect(nemesisAfter({}, {})).toBeNull();
  expect(nemesisAfter({}, {}, {})).toEqual({ player_id: 'bob', name: 'bob', knockouts: 2 });
  expect(nemesisAfter({}, {}, {}, {})).toEqual({ player_id: 'ann', name: 'ann', knockouts: 2 });
});

/** Each night is its players' prizes, by name. */
function recordsOf(...nights) {
  const finished = nights.map((prizes, date_ms) => ({
    tournament_id: `n${date_ms}`,
    name: `Night ${date_ms}`,
    date_ms,
    field_size: 0,
    results: Object.entries(prizes).map(([player_id, prize]) => ({ player_id, prize, place: 2, knockouts: 0 })),
  }));
  return Object.fromEntries(clubRecords(finished, (id) => id).map((record) => [record.kind, record]));
}

test('a night without a prize ends a run of cashes, and a night off does not', () => {
  const { run_of_cashes, cashes } = recordsOf({ ann: 5, bob: 5 }, { bob: 0 }, { ann: 5, bob: 5 }, { ann: 5, bob: 5 });
  expect(run_of_cashes).toMatchObject({ value: 3, names: ['ann'], date_ms: 3 });
  expect(cashes).toMatchObject({ value: 3, names: ['ann', 'bob'] });
});

test('a shared record names the first three who reached it, and one that nobody has set is left out', () => {
  const everyone = { ann: 0, bob: 0, cy: 0, di: 0 };
  const names = ['di', 'ann', 'bob'];
  expect(recordsOf({ di: 0 }, everyone, { ann: 0, bob: 0, cy: 0 })).toEqual({
    nights: { kind: 'nights', value: 2, names, player_ids: names, holder_count: 4, date_ms: 1 },
  });
});
