// Plays random seasons, and works their standings out independently, in whole hundredths, from what was sent.
// Replay one with: SEED=7 npm test -- system ./tests/simulation/league.test.ts
import { expect, test } from 'bun:test';
import { pick, shuffled } from '../../src/rules/core/random.ts';
import { accepted } from '../../src/rules/core/refusal.ts';
import { SeasonDraft } from '../../src/rules/leagues/season.ts';
import { verifyStore } from '../../src/store/verify-store.ts';
import { NewTournament } from '../../src/venue/tournaments/create-tournament.ts';
import { aFee, tablesOf } from '../kit/config.ts';
import { MINUTE } from '../kit/fake-time.ts';
import { scratchFolder } from '../kit/felt-process.ts';
import { seededRandom } from '../kit/seeded-random.ts';
import { PIN_HASH, SeededBox } from './seeded-box.ts';

const NIGHTS = 6;
const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : [1, 2, 3, 4, 5, 6, 7, 8];
/** Each formula is listed with what it gives. The first goes below zero, and the second makes many ties. */
const FORMULAS = [
  ['n - 2 * rank + 2', (n, place) => n - 2 * place + 2],
  ['if(rank <= 2, 5, 1)', (_n, place) => (place <= 2 ? 5 : 1)],
];

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** Gives each entrant's points for a night, in hundredths. `order` runs from the winner down. */
function pointsOn({ order, exits, carriers, bounty, is_double, formula }) {
  const points = new Map(order.map((who, index) => [who, 100 * formula[1](order.length, index + 1)]));
  for (const carrier of carriers.filter((who) => points.has(who))) {
    const winners = exits.find(({ who }) => who === carrier)?.by ?? [carrier];
    for (const who of winners) points.set(who, points.get(who) + Math.round((100 * bounty) / winners.length));
  }
  return new Map([...points].map(([who, own]) => [who, is_double ? 2 * own : own]));
}

function standingsAfter(nights, { drop_worst, scoring, best_count }) {
  const by_night = nights.map(pointsOn);
  const rows = [...new Set(nights.flatMap(({ order }) => order))].map((who) => {
    const all = by_night.map((points, night) => ({ night, points: points.get(who) ?? -Infinity }));
    const worst_first = all.toSorted((a, b) => (a.points === b.points ? a.night - b.night : a.points - b.points));
    const played = (list) => list.map(({ points }) => points).filter(Number.isFinite);
    const kept = played(worst_first.slice(drop_worst));
    const counted = scoring === 'best' ? kept.slice(-best_count) : kept;
    const score = scoring === 'average' ? Math.round(total(kept) / Math.max(1, kept.length)) : total(counted);
    const dropped = worst_first.slice(0, drop_worst).map(({ night }) => night);
    return { who, score: score + 0, dropped, goes_by: nights.length > drop_worst ? score : total(played(all)) };
  });
  return rows.map((row) => ({ ...row, rank: 1 + rows.filter(({ goes_by }) => goes_by > row.goes_by).length }));
}

function expectedTable(nights, rules) {
  const before = standingsAfter(nights.slice(0, -1), rules);
  return Object.fromEntries(
    standingsAfter(nights, rules).map(({ who, rank, score, dropped }) => {
      const was = before.find((row) => row.who === who);
      return [who, { rank, score: score / 100, dropped: dropped.sort(), movement: was ? was.rank - rank : null }];
    }),
  );
}

function carriersAfter(nights, rules) {
  if (rules.points_bounty.on === 'last_winner') return nights.at(-1)?.order.slice(0, 1) ?? [];
  const leaders = standingsAfter(nights, rules).filter(({ rank }) => rank === 1);
  return leaders.length > 5 ? [] : leaders.map(({ who }) => who);
}

function playNight(box, { season_id, players, admin_id }, random) {
  const [formula, is_double] = [pick(FORMULAS, random), random(3) === 0];
  const config = {
    season_id,
    points_formula: formula[0],
    counts_double: is_double,
    rebuy: aFee(100),
    tables: tablesOf(9),
  };
  const input = NewTournament.parse({ name: 'Night', template_id: 'standard', config });
  const id = accepted(box.venue.createTournament(box.origin(), input));
  const run = (name, given = {}) => accepted(box.runCommand(id, name, given, box.origin(admin_id)));
  const still_in = shuffled(players, random).slice(0, 3 + random(4));
  run('buy-in-many', { player_ids: still_in });
  run('clock/start');
  const [order, exits] = [[], []];
  while (still_in.length > 1) {
    const [who, ...others] = shuffled(still_in, random);
    const [by, rebuy] = [others.slice(0, pick([0, 1, 1, 2, 3], random)), random(4) === 0];
    const { action_id } = run('bust', { players: [{ player_id: who, hitman_ids: by, rebuy }] });
    exits.push({ who, by, action_id });
    if (!rebuy) order.unshift(...still_in.splice(still_in.indexOf(who), 1));
  }
  box.time.stall(MINUTE);
  return { id, run, formula, is_double, exits, order: [...still_in, ...order] };
}

/** Changes a finished night's points. Nothing here may move the bounty of a later night. */
function correct(night, random) {
  const exit = pick(night.exits, random);
  if (random(2)) {
    night.is_double = !night.is_double;
    night.run('configure', { counts_double: night.is_double });
  } else if (exit.by.length > 0) {
    exit.by = exit.by.slice(1);
    night.run('hitmen', { action_id: exit.action_id, player_id: exit.who, hitman_ids: exit.by });
  } else {
    night.formula = FORMULAS.find((formula) => formula !== night.formula);
    night.run('configure', { points_formula: night.formula[0] });
  }
}

test.each(SEEDS)('SEED=%d: drops, double nights and bounties give the standings that the rules say', (seed) => {
  using folder = scratchFolder();
  using box = new SeededBox(folder.path, seed);
  const random = seededRandom(seed);
  const { venue } = box;
  const admin_id = venue.access.staff.enrol({ name: 'The admin', role: 'admin' }, PIN_HASH).id;
  const rules = {
    scoring: ['sum', 'best', 'average'][seed % 3],
    best_count: 3,
    drop_worst: random(4),
    points_bounty: { on: seed % 4 === 0 ? 'last_winner' : 'leader', points: pick([10, 2.5], random) },
  };
  const season_id = venue.club.leagues.add(box.origin(), 'League', SeasonDraft.parse({ name: 'Season', rules })).id;
  const players = Array.from(
    { length: 7 },
    (_, index) => venue.players.add(box.origin(), { name: `Player ${index}` }).id,
  );
  const nights = [];
  while (nights.length < NIGHTS) {
    const carriers = carriersAfter(nights, rules);
    nights.push({
      ...playNight(box, { season_id, players, admin_id }, random),
      carriers,
      bounty: rules.points_bounty.points,
    });
    if (random(2)) correct(pick(nights, random), random);

    for (const night of nights) {
      const shown = venue.views.staff(box.find(night.id)).players;
      expect(new Map(shown.map(({ player_id, points }) => [player_id, Math.round(100 * points)]))).toEqual(
        pointsOn(night),
      );
    }
    const { rows } = venue.club.season_views.staff(venue.club.leagues.season(season_id)).table;
    const table = rows.map(({ player_id, rank, score, dropped, movement }) => [
      player_id,
      { rank, score, dropped: dropped.map(({ night }) => night), movement },
    ]);
    expect(Object.fromEntries(table)).toEqual(expectedTable(nights, rules));
  }
  expect(verifyStore(box.store).faults).toEqual([]);
});
