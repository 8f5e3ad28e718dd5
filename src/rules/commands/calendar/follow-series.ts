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
import { findEvent, type Event } from '../../tournament/events.ts';
import { hasSignUps } from '../../sign-ups/sign-ups.ts';
import { planOf } from '../../tournament/plan.ts';
import { tablePlansOf } from '../../tournament/seating/table-plans.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { command, type Decision } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { describeStart } from '../screens/notices.ts';
import { changedSettings, decideSettingsChange, settingsThatDiffer } from '../settings/settings.ts';

// A date of a series is a tournament like any other, and the staff may change it. Each part of it follows the series for
// as long as it is still what the series last gave it.

/** This is what a series gives to one of its dates. */
export interface SeriesNight {
  settings: Omit<Config, 'levels'> & { name: string };
  levels: Config['levels'];
  tables: TablePlan[];
  starts_at_ms: number | null;
}

interface Following {
  given: SeriesNight;
  wanted: SeriesNight;
}

function followStart({ notices: { planned_start_ms } }: Tournament, { given, wanted }: Following): Event[] {
  if (planned_start_ms !== given.starts_at_ms || planned_start_ms === wanted.starts_at_ms) return [];
  return [{ type: 'notices.posted', from: { planned_start_ms }, to: { planned_start_ms: wanted.starts_at_ms } }];
}

/** These are changes to a night's rules: any of its settings, and its levels. */
type RuleChanges = TournamentSettings & Partial<Pick<Config, 'levels'>>;

function decideRuleChanges(tournament: Tournament, changes: RuleChanges, context: Context): Decision {
  const { config } = tournament;
  const { levels = config.levels, ...settings } = changes;
  const changed = { ...config, ...settings, levels };
  const with_levels = { ...tournament, config: { ...config, levels } };
  const configured =
    requireConsistent(changed) ??
    (Object.keys(settings).length > 0 ? decideSettingsChange(with_levels, settings, context) : []);
  if (configured instanceof Refusal || isSame(levels, config.levels)) return configured;
  const reading = readingAt(tournament, context);
  const level = Math.min(reading.level, levels.length - 1);
  return [
    ...configured,
    { type: 'tournament.restructured', from: config.levels, to: levels, shift: level - reading.level },
    setClock(reading, readingAfterEdit(reading, config, changed, level)),
  ];
}

/** Makes all of the changes, or if they contradict something of the night's own, each one that does not. */
function decideThoseThatFit(tournament: Tournament, changes: RuleChanges, context: Context): Event[] {
  const whole = decideRuleChanges(tournament, changes, context);
  if (!(whole instanceof Refusal)) return whole;
  let [taken, events]: [RuleChanges, Event[]] = [{}, []];
  // One change may need a later one to come first, so each is tried twice.
  for (const [key, value] of [...Object.entries(changes), ...Object.entries(changes)]) {
    const tried = { ...taken, [key]: value };
    const decision = decideRuleChanges(tournament, tried, context);
    if (!(decision instanceof Refusal)) [taken, events] = [tried, decision];
  }
  return events;
}

function followRules(tournament: Tournament, { given, wanted }: Following, context: Context): Event[] {
  const { config } = tournament;
  const own = settingsThatDiffer(tournament, given.settings);
  // Turning sign-ups off would hide those who have signed up already.
  if (!wanted.settings.sign_up && hasSignUps(tournament)) own.sign_up = config.sign_up;
  const settings = Object.entries(settingsThatDiffer(tournament, wanted.settings)).filter(([key]) => !(key in own));
  const levels = isSame(config.levels, given.levels) ? wanted.levels : config.levels;
  return decideThoseThatFit(tournament, { ...Object.fromEntries(settings), levels }, context);
}

/** Gives what matters in comparing two plans of tables: each table, and the size of any that are added as the room fills. */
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
 * Whoever has bought in did so on the night's terms and for its season, so only its name and its time follow. Once such
 * a night's day has come, it is the TD's alone. A skipped date follows only the time, so that it does not seem moved.
 */
function follow(tournament: Tournament, { given, wanted }: Following, context: Context): Event[] {
  const plan = planOf(tournament);
  if (tournament.cancelled) return followStart(tournament, { given, wanted });
  if (plan.field_size === 0)
    return [followStart, followRules, followTables].flatMap((part) => part(tournament, { given, wanted }, context));
  if (timingOf(plan, context.businessDay()) !== 'scheduled') return [];
  const { starts_at_ms, settings } = wanted;
  const in_part = { ...given, settings: { ...given.settings, name: settings.name }, starts_at_ms };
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
  describe: (action, names) =>
    sentences(
      message('feed.series_changed'),
      findEvent(action, 'notices.posted') !== undefined && describeStart(action, names),
      findEvent(action, 'tournament.configured') !== undefined &&
        message('feed.settings_changed', { settings: changedSettings(action) }),
      findEvent(action, 'tournament.restructured') !== undefined && message('feed.structure_changed'),
      findEvent(action, 'seating.table_added') !== undefined && message('feed.tables_replaced'),
    ),
  undo: null,
  reply: EMPTY_REPLY,
});
