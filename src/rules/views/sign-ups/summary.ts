import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { requireOpenToPlayers } from '../../commands/sign-ups/sign-up-guards.ts';
import { lineOf, SIGN_UP_STATUSES, type LineRow } from '../../sign-ups/line.ts';
import type { Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** The public see no names, since anyone can type one, and the others would be a list of members. */
export const SignUpSummary = z.object({
  is_open: z.boolean().describe('Players can sign up now'),
  cap: z.int().nullable(),
  in_count: z.int().describe('It is above the cap if the staff have let someone in'),
  waiting_count: z.int(),
});
export type SignUpSummary = z.infer<typeof SignUpSummary>;

export const StaffSignUpSummary = SignUpSummary.extend({
  is_closed: z.boolean().describe('The staff have closed sign-ups'),
  maybe_count: z.int(),
  checked_in_count: z.int().describe('Of those who are in'),
  players_short: z.int().describe('How many more it takes to start, if all who are in come'),
});
export type StaffSignUpSummary = z.infer<typeof StaffSignUpSummary>;

export const OwnSignUp = z.object({
  status: z.enum([...SIGN_UP_STATUSES, 'none']),
  waiting_place: z.int().nullable().describe('From 1, while waiting'),
  checked_in_as: z.string().nullable().describe("The player's id, once they have bought in"),
});
export type OwnSignUp = z.infer<typeof OwnSignUp>;

export function ownSignUp(row: LineRow | undefined): OwnSignUp {
  return {
    status: row?.status ?? 'none',
    waiting_place: row?.waiting_place ?? null,
    checked_in_as: row?.is_checked_in ? row.player_id : null,
  };
}

export function staffSignUpSummary(tournament: Tournament, now: Moment, lookups: Lookups): StaffSignUpSummary | null {
  const { config, sign_ups, field } = tournament;
  if (!config.sign_up) return null;
  const line = lineOf(tournament, lookups);
  const countOf = (wanted: LineRow['status']): number => line.filter(({ status }) => status === wanted).length;
  const checked_in_count = line.filter(({ is_checked_in }) => is_checked_in).length;
  return {
    is_open: requireOpenToPlayers(tournament, { ...now, ...lookups }) === null,
    cap: config.sign_up.cap ?? null,
    in_count: countOf('in'),
    waiting_count: countOf('waiting'),
    is_closed: sign_ups.is_closed,
    maybe_count: countOf('maybe'),
    checked_in_count,
    players_short: Math.max(0, config.min_players - field.player_ids.size - countOf('in') + checked_in_count),
  };
}

export function signUpSummary(tournament: Tournament, now: Moment, lookups: Lookups): SignUpSummary | null {
  const summary = staffSignUpSummary(tournament, now, lookups);
  if (!summary) return null;
  const { is_open, cap, in_count, waiting_count } = summary;
  return { is_open, cap, in_count, waiting_count };
}
