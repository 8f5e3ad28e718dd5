import { setClock } from '../../clock/clock.ts';
import { firstReading, heldReadingAfterEdit, readingAfterEdit, type Reading } from '../../clock/reading.ts';
import { isSame } from '../../core/equality.ts';
import { Refusal } from '../../core/refusal.ts';
import type { KnockoutChange } from '../../multi-day/day-slice.ts';
import { flightOf } from '../../multi-day/days.ts';
import { isBetweenDays } from '../../multi-day/final-start.ts';
import { scheduleOf } from '../../multi-day/flight-end.ts';
import type { Config, TournamentSettings } from '../../settings/config.ts';
import type { Level } from '../../structure/level.ts';
import { isRound, lastRoundIndex, levelAt, roundNumber } from '../../structure/structure.ts';
import type { Context } from '../../tournament/context.ts';
import { findEvent, type Action, type Event } from '../../tournament/events.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import { originalOf } from '../../tournament/undo-chain.ts';
import type { Decision } from '../command.ts';
import type { reworkCommands } from '../settings/rework.ts';
import { decideFromNowOn, decideSettingsChange } from '../settings/settings.ts';

/** Each day has its own value of these settings. The days share all the others, and their levels. */
const OWN_SETTINGS: readonly string[] = [
  'min_players',
  'finish_time',
  'max_entries',
  'max_seated',
  'sign_up',
  'side_pots',
] satisfies (keyof Config)[];

/** A final day's players are already known, so it begins without these of a flight's own settings. */
export const UNSET_ON_FINAL_DAY = { max_entries: null, max_seated: null, sign_up: null } satisfies Partial<Config>;

/** This is what one day of an event has been changed to. */
export interface SharedChange {
  config: Config;
  /** A flight is given a new name when its event is renamed. */
  name?: string;
  /** An admin asked for prizes that have been won to be worked out again. */
  is_rework: boolean;
  knockouts: readonly { tournament_id: string; changes: KnockoutChange[] }[];
}

/** Gives what the other days must follow of an action, or null if it changed nothing that they share. */
export function sharedChangeIn(
  action: Action,
  { config }: Tournament,
  lookups: Pick<Lookups, 'findAction'>,
): SharedChange | null {
  if (!findEvent(action, 'tournament.configured') && !findEvent(action, 'tournament.restructured')) return null;
  const is_rework = originalOf(action, lookups).original.command === ('rework' satisfies keyof typeof reworkCommands);
  return { config, is_rework, knockouts: findEvent(action, 'multi_day.knockouts_reworked')?.days ?? [] };
}

/** Finds a day's level in an edited structure: at the only round with its blinds, or else by its round's number. */
function indexAfterEdit(from: readonly Level[], to: readonly Level[], reading: Reading): number {
  const untimed = (level: Level): Level => ({ ...level, duration_seconds: 0 });
  const level = untimed(levelAt(from, reading.level));
  const alike = [...to.keys()].filter((index) => isSame(untimed(levelAt(to, index)), level));
  if (alike[0] !== undefined && alike.length === 1 && isRound(level)) return alike[0];
  const index = to.findIndex(
    (one, at) =>
      roundNumber(to, at) > reading.round_number ||
      (roundNumber(to, at) === reading.round_number && isRound(one) === isRound(level)),
  );
  return index < 0 ? lastRoundIndex(to) : index;
}

function shareLevels(day: Tournament, config: Config, context: Context): Event[] {
  const [from, to] = [day.config.levels, config.levels];
  if (isSame(from, to)) return [];
  const reading = readingAt(day, context);
  const is_untouched = isSame(reading, firstReading(day.config));
  const level = is_untouched ? 0 : indexAfterEdit(from, to, reading);
  const carryOver = isBetweenDays(day) ? heldReadingAfterEdit : readingAfterEdit;
  const edited = carryOver(reading, day.config, scheduleOf({ day: day.day, config }), level);
  return [{ type: 'tournament.restructured', from, to, shift: level - reading.level }, setClock(reading, edited)];
}

function settingsToShare(
  { name: own_name, config: own }: Tournament,
  { name, config }: SharedChange,
): TournamentSettings {
  const shared = Object.entries(config).filter(
    ([key, value]) => key !== 'levels' && !OWN_SETTINGS.includes(key) && !isSame(value, own[key as keyof Config]),
  );
  return { ...Object.fromEntries(shared), ...(name !== undefined && name !== own_name && { name }) };
}

function shareSettings(day: Tournament, change: SharedChange, context: Context): Decision {
  const to = settingsToShare(day, change);
  if (Object.keys(to).length === 0) return [];
  const settings = { name: day.name, ...day.config };
  const from = Object.fromEntries(Object.keys(to).map((key) => [key, settings[key as keyof TournamentSettings]]));
  // A cancelled flight keeps in step too, since it may be put back.
  if (day.cancelled) return [{ type: 'tournament.configured', from, to }];
  // A bagged flight sells nothing whatever its cut-offs are, so moving them needs no admin.
  const role = flightOf(day) && day.bagging ? 'admin' : context.role;
  return (change.is_rework ? decideSettingsChange : decideFromNowOn)(day, to, { ...context, role });
}

/** Gives a day the structure and the shared settings that another day of its event now has, under its own guards. */
export function followChange(day: Tournament, change: SharedChange, context: Context): Decision {
  const levels = shareLevels(day, change.config, context);
  const clock = levels.find((event) => event.type === 'clock.set');
  const restructured = clock && {
    ...day,
    config: { ...day.config, levels: change.config.levels },
    clock: { ...day.clock, reading: clock.to, instant_ms: context.instant_ms },
  };
  const settings = shareSettings(restructured ?? day, change, context);
  const knockouts = change.knockouts
    .flatMap(({ tournament_id, changes }) => (tournament_id === day.id ? changes : []))
    .map((one): Event => ({ type: 'field.bounty_rules_set', ...one }));
  return settings instanceof Refusal ? settings : [...levels, ...settings, ...knockouts];
}
