import { timingOf } from '../../calendar/schedule.ts';
import type { Moment } from '../../clock/clock.ts';
import { MAX_SIGN_UPS } from '../../core/limits.ts';
import { notFound, refuse, type Refusal } from '../../core/refusal.ts';
import { lineOf, rowOfSignUp, type LineRow } from '../../sign-ups/line.ts';
import type { Context } from '../../tournament/context.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import { planOf } from '../../tournament/plan.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';

export const NO_SUCH_SIGN_UP = refuse('sign_up_not_found', {}, 'unknown');

export function requireSignUpsTaken({ config }: Tournament): Refusal | null {
  return config.sign_up ? null : refuse('sign_ups_not_taken');
}

/** The staff can change the list until the tournament is over, even once it is closed to players. */
export function requireListInUse(tournament: Tournament): Refusal | null {
  if (tournament.cancelled) return requireSignUpsTaken(tournament) ?? refuse('tournament_cancelled.sign_up');
  return requireSignUpsTaken(tournament) ?? (tournament.results ? refuse('tournament_completed.sign_up') : null);
}

/** Players can sign up for as long as they could buy in, unless the staff close the list sooner. */
export function requireOpenToPlayers(
  tournament: Tournament,
  now: Moment & Pick<Lookups, 'businessDay'>,
): Refusal | null {
  const not_in_use = requireListInUse(tournament);
  if (not_in_use) return not_in_use;
  const is_ahead = timingOf(planOf(tournament), now.businessDay()) !== 'not_played';
  const may_buy_in = is_ahead && windowsAt(tournament, readingAt(tournament, now)).buy_in === 'open';
  return may_buy_in && !tournament.sign_ups.is_closed ? null : refuse('sign_ups_closed');
}

export function requireRoomFor({ sign_ups }: Tournament, count: number): Refusal | null {
  return sign_ups.states.size + count > MAX_SIGN_UPS ? refuse('sign_up_list_full', { most: MAX_SIGN_UPS }) : null;
}

export function requireListable(player_id: string, { playerName, isErased }: Context): Refusal | null {
  if (playerName(player_id) === undefined) return notFound('player');
  return isErased(player_id) ? refuse('player_erased.entry') : null;
}

export function findRow(tournament: Tournament, id: string, context: Context): LineRow | Refusal {
  return requireListInUse(tournament) ?? rowOfSignUp(lineOf(tournament, context), id) ?? NO_SUCH_SIGN_UP;
}
