import { message } from '../../core/message.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import type { PastRecord } from '../../past-results/past-night.ts';
import { pastScorer } from '../../past-results/formula-points.ts';
import type { Config } from '../../settings/config.ts';
import { eventOf, type Action, type Event } from '../../tournament/events.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { replay } from '../../tournament/evolve.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Command } from '../command.ts';
import { creationAction, type TournamentOrigin } from '../system-actions.ts';

interface PastNightOrigin extends Omit<TournamentOrigin, 'setup'> {
  /** A tournament must have settings, but no screen shows a past night's. */
  defaults: Config;
  season_id: string | null;
  points_formula: string;
  record: PastRecord;
}

type CreationContext = Parameters<typeof creationAction>[1];

/** Makes the whole journal of a night from a spreadsheet. It has no price, no tables and no field. */
export function pastNightJournal(origin: PastNightOrigin, context: CreationContext): [Action, Action] {
  const { defaults, season_id, points_formula, record, currency } = origin;
  const setup = {
    ...defaults,
    season_id,
    points_formula,
    tables: [],
    warnings: [],
    late_registration: null,
    levels: defaults.levels.slice(0, 1),
    buy_in: { ...defaults.buy_in, price: 0, rake: [], bounty: 0 },
  };
  const first = { ...creationAction({ ...origin, setup }, context), command: 'past/import' };
  const points = pastScorer(points_formula, currency)(record);
  const events: Event[] = [
    { type: 'tournament.started' },
    { type: 'tournament.closed', results: resultsOf(replay([first], 0)) },
    { type: 'past_night.recorded', record },
    ...(points ? [{ type: 'past_night.scored', points } as const] : []),
  ];
  return [first, { ...first, action_id: context.newId(), seq: 2, command: 'past/results', events }];
}

const SETTINGS_OF_A_PAST_NIGHT = ['name', 'season_id', 'points_formula'];

/** A past night has no play and no money, so it can only be renamed, moved to another season, or scored again. */
export function requirePastNightAllows({ past_night }: Tournament, name: string, input: unknown): Refusal | null {
  if (!past_night) return null;
  if (past_night.is_withdrawn) return refuse('past_night.withdrawn');
  const is_allowed =
    name === 'configure'
      ? Object.keys(input as object).every((key) => SETTINGS_OF_A_PAST_NIGHT.includes(key))
      : name === 'undo' || name === 'replace-link';
  return is_allowed ? null : refuse('past_night.only_results');
}

function countOf(action: Action): { count: number } {
  return { count: eventOf(action, 'past_night.recorded').record.results.length };
}

/** These actions are undone with their whole import, or by another correction. */
export const PAST_NIGHT_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  'past/results': { describe: (action) => message('feed.past_night.recorded', countOf(action)), undo: null },
  'import/results-replaced': { describe: (action) => message('feed.past_night.replaced', countOf(action)), undo: null },
  'import/results-corrected': { describe: () => message('feed.past_night.corrected'), undo: null },
  'import/night-corrected': { describe: () => message('feed.past_night.night_corrected'), undo: null },
  'import/results-undone': { describe: () => message('feed.past_night.undone'), undo: null },
};
