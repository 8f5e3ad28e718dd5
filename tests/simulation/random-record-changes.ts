import { pick } from '../../src/rules/core/random.ts';
import { SeasonDraft } from '../../src/rules/leagues/season.ts';
import { BrandingSettings } from '../../src/venue/settings/branding.ts';
import { NewTournament } from '../../src/venue/tournaments/create-tournament.ts';
import { tablesOf } from '../kit/config.ts';
import { someSeasonRules } from './league-commands.ts';
import { FORMATS } from './tournament-formats.ts';

const FORMULAS = ['', 'sqrt(n * bc * bc / tc) / (r + 1) + nh', '(n - r + 1) * 10'];

export function aNewTournament(number, season_id, random) {
  const config = {
    ...pick(FORMATS, random)[1],
    // In the smallest room, players often wait for a seat.
    tables: tablesOf(...pick([[4, 3, 2], [9], [6, 6], [3, 3, 3, 3], [3, 2]], random)),
    ...(random(3) > 0 && { season_id, points_formula: pick(FORMULAS, random) }),
  };
  return NewTournament.parse({ name: `Night ${number}`, template_id: 'standard', config });
}

/**
 * Returns a random change's name, and a function of the venue and the origin that asks for it. It may well be refused.
 */
export function randomRecordChange({ player_pool, season_id }, random) {
  const [one, other, newest] = [pick(player_pool, random), pick(player_pool, random), player_pool.at(-1)];
  const [name, is_undoing] = [`Player ${100 + random(900)}`, random(3) === 0];
  // Two players who have met are never merged, and the regulars have nearly all met, so the newest player is one of the
  // pair.
  const pair = random(2) ? [newest, one] : [one, newest];
  const branding = BrandingSettings.parse({ names: pick(BrandingSettings.shape.names.unwrap().options, random) });
  const printer = is_undoing ? null : { host: '127.0.0.1', port: 9100 };
  const adjustment = { player_id: one, points: 1 + random(9), reason: 'Hosted' };
  const season = SeasonDraft.parse({ name: 'Season 1', rules: someSeasonRules(random) });
  const changes = {
    add: ({ players }, origin) => players.add(origin, { name }),
    'add a guest': ({ players }, origin) => players.addUnnamed(origin),
    rename: ({ players }, origin) => players.change(origin, one, { name }),
    merge: ({ directory }, origin) => directory.merger.merge(origin, ...pair),
    erase: ({ eraser }, origin) => eraser.erase(origin, one),
    'keep apart': ({ players }, origin) => players.keepApart(origin, one, is_undoing ? [] : [other]),
    'tell apart': ({ directory }, origin) => directory.duplicates.setDistinct(origin, one, other, !is_undoing),
    'adjust a season': ({ club }, origin) => club.leagues.adjust(origin, season_id, adjustment),
    'change a season': ({ club }, origin) => club.leagues.changeSeason(origin, season_id, season),
    'change the look': (venue, origin) => venue.audience.branding.change(origin, branding),
    // Only the server prints, and a simulated venue has none.
    'change receipts': ({ settings }, origin) =>
      settings.changeReceipts(origin, { mode: 'both', paper_mm: 80, printer }),
  };
  const names = Object.keys(changes);
  // An erasure rewrites the whole file, so it is the rarest.
  const chosen = pick([...names, ...names.filter((one) => one !== 'erase'), 'rename', 'merge', 'merge'], random);
  return [chosen, changes[chosen]];
}
