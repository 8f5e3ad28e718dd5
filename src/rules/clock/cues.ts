import type { Level } from '../structure/level.ts';
import { lengthMs, levelAt } from '../structure/structure.ts';
import type { Reading } from './reading.ts';
import type { Warning } from './warnings.ts';

type LevelSound = 'level_change' | 'break_start' | 'break_end';

export type Cue =
  | { type: 'clock.warning'; data: Warning }
  | { type: `clock.${LevelSound}`; data: { sound: LevelSound } };

/** The state holds the last reading that was cued, and the warnings that have been given in its level. */
export interface CueState {
  readonly reading: Reading;
  readonly warned_seconds: readonly number[];
}

interface CueSettings {
  readonly levels: readonly Level[];
  readonly warnings: readonly Warning[];
}

export interface CueUpdate {
  state: CueState;
  cues: Cue[];
}

/** Gives the cues for a clock that was set by hand. A new level is announced, but a jump fires no warning. */
export function cuesAfterJump(before: CueState, reading: Reading): CueUpdate {
  if (reading.levels_begun === before.reading.levels_begun) return { state: { ...before, reading }, cues: [] };
  const sounds: LevelSound[] = ['level_change'];
  if (before.reading.is_break !== reading.is_break) sounds.push(reading.is_break ? 'break_start' : 'break_end');
  return {
    state: { reading, warned_seconds: [] },
    cues: sounds.map((sound) => ({ type: `clock.${sound}`, data: { sound } })),
  };
}

/** Gives the cues for a clock that has run on. Each warning fires once in a level, when the time passes it. */
export function cuesAfterRun(before: CueState, reading: Reading, settings: CueSettings): CueUpdate {
  const { state, cues } = cuesAfterJump(before, reading);
  const is_same_level = reading.levels_begun === before.reading.levels_begun;
  const from_ms = is_same_level ? before.reading.remaining_ms : lengthMs(levelAt(settings.levels, reading.level));
  const due = settings.warnings.filter(
    ({ seconds }) =>
      from_ms > seconds * 1000 && reading.remaining_ms <= seconds * 1000 && !state.warned_seconds.includes(seconds),
  );
  return {
    state: { reading, warned_seconds: [...state.warned_seconds, ...due.map(({ seconds }) => seconds)] },
    cues: [...cues, ...due.map((data): Cue => ({ type: 'clock.warning', data }))],
  };
}
