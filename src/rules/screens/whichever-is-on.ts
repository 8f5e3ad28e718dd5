import { HOUR_MS } from '../core/durations.ts';
import { DAY_OVER_MS, IN_PLAY_MS, JUST_WON_MS } from './latest-play.ts';

const COUNTDOWN_MS = HOUR_MS;
const LONG_BREAK_MS = 4 * HOUR_MS;
/** What is no further off than this, before or after, counts as today's. Midnight means nothing to a card room. */
const TODAY_MS = 6 * HOUR_MS;
/** Nothing that ended longer ago than this has any bearing on the choice. */
export const OVERNIGHT_MS = 24 * HOUR_MS;

/** This is all that the choice needs to know of a tournament. One that is scheduled, or was not played, is no candidate. */
export interface Candidate {
  status: 'registering' | 'running' | 'bagged' | 'completed' | 'cancelled';
  created_at_ms: number;
  planned_start_ms: number | null;
  /** A bagged tournament is to go on at this time, if that is known. */
  resumes_at_ms?: number | null;
  field_size: number;
  /** An event's final day waits for its flights, and then has a seat draw to show. */
  final_day?: 'waiting' | 'drawn';
  /** Money last changed hands at this time. */
  paid_at_ms: number | null;
  /** This is its latest stretch of play, or null if its clock has never run in Felt. */
  play: { began_at_ms: number; at_ms: number; was_won: boolean } | null;
}

/** A screen shows a tournament from the first of these stages that has one. */
export const STAGES = [
  'in_play',
  'counting_down',
  'long_break',
  'taking_buy_ins',
  'results',
  'left_unfinished',
  'set_up_for_today',
  'set_up_for_later',
] as const;
export type Stage = (typeof STAGES)[number];

type Play = NonNullable<Candidate['play']>;

/** Of two tournaments at one stage, the one with the lower figure comes first, and later figures break a tie. */
type Rank = [stage: Stage, ...order: number[]];

function rankOfStarted(play: Play, all: readonly Candidate[], now_ms: number): Rank | null {
  const idle_ms = now_ms - play.at_ms;
  const hasBegunSince = (other: Candidate): boolean => (other.play?.began_at_ms ?? -Infinity) > play.at_ms;
  if (play.was_won) {
    if (idle_ms <= JUST_WON_MS && !all.some(hasBegunSince)) return ['in_play', play.began_at_ms];
    return idle_ms <= TODAY_MS ? ['results', idle_ms] : null;
  }
  if (idle_ms <= IN_PLAY_MS) return ['in_play', play.began_at_ms];
  if (idle_ms <= LONG_BREAK_MS) return ['long_break', idle_ms];
  const has_room_moved_on = all.some((other) => hasBegunSince(other) || other.created_at_ms > play.at_ms);
  return idle_ms <= (has_room_moved_on ? DAY_OVER_MS : OVERNIGHT_MS) ? ['left_unfinished', idle_ms] : null;
}

/** A bagged tournament leaves the screens as one that has been won does, and comes back as one that is about to start. */
function rankOfBagged(candidate: Candidate, play: Play, all: readonly Candidate[], now_ms: number): Rank {
  const resumes_in_ms = (candidate.resumes_at_ms ?? Infinity) - now_ms;
  if (Math.abs(resumes_in_ms) <= COUNTDOWN_MS) return ['counting_down', resumes_in_ms];
  if (Math.abs(resumes_in_ms) <= TODAY_MS) return ['set_up_for_today', -candidate.field_size];
  return rankOfStarted({ ...play, was_won: true }, all, now_ms) ?? ['set_up_for_later', 0, -candidate.field_size];
}

function rankOfUnstarted(candidate: Candidate, all: readonly Candidate[], now_ms: number): Rank {
  const { planned_start_ms, created_at_ms, paid_at_ms, field_size } = candidate;
  const starts_in_ms = planned_start_ms === null ? null : planned_start_ms - now_ms;
  if (candidate.final_day === 'waiting') return ['set_up_for_later', 2];
  if (starts_in_ms !== null && Math.abs(starts_in_ms) <= COUNTDOWN_MS) return ['counting_down', starts_in_ms];
  if (candidate.final_day === 'drawn' && Math.abs(starts_in_ms ?? 0) <= TODAY_MS) return ['taking_buy_ins', 0];
  const isToday = (at_ms: number | null): boolean => at_ms !== null && now_ms - at_ms <= TODAY_MS;
  const has_winner_since = all.some(({ play }) => play?.was_won && play.at_ms >= (paid_at_ms ?? 0));
  if (field_size > 0 && isToday(paid_at_ms) && !has_winner_since) return ['taking_buy_ins', -field_size];
  if (isToday(planned_start_ms) || isToday(created_at_ms)) return ['set_up_for_today', -field_size];
  // One whose start went by on an earlier day comes last of all.
  return ['set_up_for_later', planned_start_ms === null ? 0 : 1, -field_size];
}

function rankOf(candidate: Candidate, all: readonly Candidate[], now_ms: number): Rank | null {
  const { status, play } = candidate;
  if (status === 'registering') return rankOfUnstarted(candidate, all, now_ms);
  if (status === 'bagged' && play && !play.was_won) return rankOfBagged(candidate, play, all, now_ms);
  return play && status !== 'cancelled' ? rankOfStarted(play, all, now_ms) : null;
}

function compareRanks([stage_a, ...a]: Rank, [stage_b, ...b]: Rank): number {
  const differences = a.map((figure, index) => figure - (b[index] ?? 0));
  return STAGES.indexOf(stage_a) - STAGES.indexOf(stage_b) || (differences.find(Boolean) ?? 0);
}

/**
 * Puts tournaments in the order of their claim to the screens, and leaves out those that have none. The first is
 * "whichever is on". The candidates come oldest first, which settles a tie. `docs/screens.md` has the rule as a table.
 */
export function inOrderForScreens<One extends Candidate>(
  candidates: readonly One[],
  now_ms: number,
): (One & { stage: Stage })[] {
  return candidates
    .flatMap((candidate) => {
      const rank = rankOf(candidate, candidates, now_ms);
      return rank ? [{ candidate, rank }] : [];
    })
    .sort((a, b) => compareRanks(a.rank, b.rank))
    .map(({ candidate, rank: [stage] }) => ({ ...candidate, stage }));
}
