import { t } from '#lib/text/public.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import type { Status } from '#rules/tournament/tournament.ts';
import type { Tone } from '#lib/ui/tone.ts';

/** A phase is the kind of moment that a tournament is in. Each looks different on every clock. */
export type Phase =
  | 'offline'
  | 'waiting'
  | 'playing'
  | 'break'
  | 'hands'
  | 'paused'
  | 'stopped'
  | 'bagged'
  | 'finished'
  | 'cancelled';

export const PHASES: Record<Phase, { tone: Tone }> = {
  offline: { tone: 'offline' },
  waiting: { tone: 'quiet' },
  playing: { tone: 'accent' },
  break: { tone: 'break' },
  hands: { tone: 'hands' },
  paused: { tone: 'paused' },
  stopped: { tone: 'paused' },
  bagged: { tone: 'break' },
  finished: { tone: 'quiet' },
  cancelled: { tone: 'quiet' },
};

/** A final day waits for its players' bags, and not for them to register. */
export function phaseName(phase: Phase, event_part: string | null = null): string {
  return phase === 'waiting' && event_part === 'final' ? t('event.not_started') : t(`clock.phase.${phase}`);
}

export function phaseOf(status: Status, clock: ClockSnapshot | null, is_offline = false): Phase {
  if (is_offline) return 'offline';
  if (status === 'registering') return 'waiting';
  if (status === 'completed') return 'finished';
  if (status === 'cancelled' || status === 'bagged') return status;
  if (clock?.hand_for_hand && clock.level.level_type === 'round') return 'hands';
  if (clock && clock.state !== 'running') return clock.state;
  return clock?.level.level_type === 'break' ? 'break' : 'playing';
}

/** Staff and players say "Level 5" for the fifth round. */
export function levelTitle({ level, round_number, overtime }: ClockSnapshot): string {
  if (level.level_type === 'break') return t('clock.break_title');
  return overtime ? t('clock.overtime_level_title', { round_number }) : t('clock.level_title', { round_number });
}

/** Says how much of the level has been played, from 0 to 1. */
export function progressOf({ level, remaining_ms }: ClockSnapshot): number {
  return Math.max(0, 1 - remaining_ms / (level.duration_seconds * 1000));
}
