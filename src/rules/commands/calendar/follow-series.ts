import { z } from 'zod';
import { timingOf } from '../../calendar/schedule.ts';
import { setClock } from '../../clock/clock.ts';
import { readingAfterEdit } from '../../clock/reading.ts';
import { isSame } from '../../core/equality.ts';
import { message, sentences } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { requireConsistent, type Config, type TournamentSettings } from '../../settings/config.ts';
import type { TablePlan } from '../../seating/table-plan.ts';
import type { Context } from '../../tournament/context.ts';
import { eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { replay } from '../../tournament/evolve.ts';
import { hasSignUps, planOf } from '../../tournament/plan.ts';
import { tablePlansOf } from '../../tournament/seating/table-plans.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { changedSettings, decideSettingsChange, settingsThatDiffer } from '../settings/settings.ts';

// A date of a series is a tournament like any other, and the staff may change it. Each part of it follows the series for
// as long as it is still what the series last gave it.

export const SERIES_CREATE = 'series/create';
export const SERIES_FOLLOW = 'series/follow';

/** This is what a series gives to one of its dates. */
export interface SeriesNight {
  settings: Omit<Config, 'levels'> & { name: string };
  levels: Config['levels'];
  tables: TablePlan[];
  starts_at_ms: number | null;
}

/** Gives what a tournament would be if only its series had ever changed it. */
export function lastGivenBySeries([first, ...rest]: readonly [Action, ...Action[]]): SeriesNight {
  const follows = rest.filter((action) => action.command === SERIES_FOLLOW);
  const { name, config, notices } = replay([first], 0);
  const { levels, ...settings } = config;
  const with_tables = follows.findLast((action) => findEvent(action, 'seating.table_added')) ?? first;
  const last = <Value>(values: (Value | undefined)[]): Value | undefined => values.findLast((one) => one !== undefined);
  return {
    settings: Object.assign(
      { name, ...settings },
      ...follows.map((action) => findEvent(action, 'tournament.configured')?.to),
    ) as SeriesNight['settings'],
    levels: last(follows.map((action) => findEvent(action, 'tournament.restructured')?.to)) ?? levels,
    tables: eventsOf(with_tables, 'seating.table_added').map(({ name, seats, reserve, add_more }) => ({
      name,
      seats,
      reserve,
      add_more,
    })),
    starts_at_ms:
      last(follows.map((action) => findEvent(action, 'notices.posted')?.to.planned_start_ms)) ??
      notices.planned_start_ms,
  };
}

interface Following {
  given: SeriesNight;
  wanted: SeriesNight;
}

function followStart({ notices: { planned_start_ms } }: Tournament, { given, wanted }: Following): Event[] {
  if (planned_start_ms !== given.starts_at_ms || planned_start_ms === wanted.starts_at_ms) return [];
  return [{ type: 'notices.posted', from: { planned_start_ms }, to: { planned_start_ms: wanted.starts_at_ms } }];
}

function followRules(tournament: Tournament, { given, wanted }: Following, context: Context): Event[] {
  const { config } = tournament;
  const own = settingsThatDiffer(tournament, given.settings);
  // Turning sign-ups off would hide those who have signed up already.
  if (!wanted.settings.sign_up && hasSignUps(tournament)) own.sign_up = config.sign_up;
  const changes = Object.entries(settingsThatDiffer(tournament, wanted.settings)).filter(([key]) => !(key in own));
  const to: TournamentSettings = Object.fromEntries(changes);
  const levels = isSame(config.levels, given.levels) ? wanted.levels : config.levels;
  const changed = { ...config, ...to, levels };
  const configured =
    requireConsistent(changed) ??
    (changes.length > 0 ? decideSettingsChange({ ...tournament, config: { ...config, levels } }, to, context) : []);
  // The series' rules may contradict this night's own, which then stand.
  if (configured instanceof Refusal) return [];
  if (isSame(levels, config.levels)) return configured;
  const reading = readingAt(tournament, context);
  const level = Math.min(reading.level, levels.length - 1);
  return [
    ...configured,
    { type: 'tournament.restructured', from: config.levels, to: levels, shift: level - reading.level },
    setClock(reading, readingAfterEdit(reading, config, changed, level)),
  ];
}

/** Two plans of tables are compared by this, since `add_more` means the same on any table of that size. */
function outlineOf(plans: readonly TablePlan[]): unknown {
  const tables = plans.map(({ name, seats, reserve = false }) => [name, seats, reserve]);
  return [tables, plans.findLast(({ add_more }) => add_more)?.seats ?? null];
}

function followTables({ seating }: Tournament, { given, wanted }: Following, { newId }: Context): Event[] {
  const outline = outlineOf(tablePlansOf(seating));
  if (!isSame(outline, outlineOf(given.tables)) || isSame(outline, outlineOf(wanted.tables))) return [];
  const present = [...seating.tables.values()].filter(({ state }) => state !== 'removed');
  return [
    ...present.map(({ id, state }): Event => ({ type: 'seating.table_set', table_id: id, from: state, to: 'removed' })),
    ...wanted.tables.map((table): Event => ({ type: 'seating.table_added', table_id: newId(), ...table })),
  ];
}

/**
 * Whoever has bought in did so on the night's terms, so those stay, and only its name, its season and its time follow.
 * Once such a night's day has come, it is the TD's alone.
 */
function follow(tournament: Tournament, { given, wanted }: Following, context: Context): Event[] {
  const plan = planOf(tournament);
  if (plan.field_size === 0)
    return [followStart, followRules, followTables].flatMap((part) => part(tournament, { given, wanted }, context));
  if (timingOf(plan, context.businessDay()) !== 'scheduled') return [];
  const { name, season_id } = wanted.settings;
  const in_part = { ...given, settings: { ...given.settings, name, season_id }, starts_at_ms: wanted.starts_at_ms };
  return [followStart, followRules].flatMap((part) => part(tournament, { given, wanted: in_part }, context));
}

/** Only the venue sends this command, so it has no route. */
export const FOLLOW_SERIES = command({
  summary: 'Bring a date of a series into line with the series',
  role: 'floor',
  input: z.custom<Following>(),
  decide(tournament, following, context) {
    const events = follow(tournament, following, context);
    return events.length > 0 ? events : refuse('nothing_changed.settings');
  },
  describe: (action) =>
    sentences(
      message('feed.series_changed'),
      findEvent(action, 'notices.posted') !== undefined && message('feed.start_changed'),
      findEvent(action, 'tournament.configured') !== undefined &&
        message('feed.settings_changed', { settings: changedSettings(action) }),
      findEvent(action, 'tournament.restructured') !== undefined && message('feed.structure_changed'),
      findEvent(action, 'seating.table_added') !== undefined && message('feed.tables_replaced'),
    ),
  undo: null,
  reply: EMPTY_REPLY,
});
