import { isMystery } from '../../bounties/is-mystery.ts';
import { MAX_PLAYERS } from '../../core/limits.ts';
import { playersLeft } from '../../entries/field.ts';
import { PURCHASES } from '../../money/purchases.ts';
import { flightOf } from '../../multi-day/days.ts';
import { outSinceStart } from '../../mystery/owners.ts';
import type { Context } from '../context.ts';
import { isPastCutOff, windowOf } from '../entries/cut-offs.ts';
import type { Event } from '../events.ts';
import { poolUnder } from '../results/pool-so-far.ts';
import { deriveResults } from '../results/results.ts';
import { readingAt, type Tournament } from '../tournament.ts';

/**
 * Gives the number of players left at which the settings begin mystery bounties here, or null if they never do. The
 * money is the scheduled places, so a bubble prize does not start them a player early.
 */
export function mysteryStartOf(tournament: Tournament): number | null {
  const { bounty } = tournament.config;
  if (!isMystery(bounty) || flightOf(tournament)) return null;
  if (bounty.from_final_day) return MAX_PLAYERS;
  return bounty.from_players_left ?? Math.max(2, deriveResults(tournament).scheduled.length);
}

/** Counts those who are in as the bounties begin. Bounties that wait for entry leave out anyone who went out by then. */
export function playersAtStart(tournament: Tournament): number {
  const { config, mystery, field } = tournament;
  const gone = config.bounty?.waits_for_entry ? (mystery.out_at_cut_off ?? 0) : 0;
  return Math.min(mysteryStartOf(tournament) ?? 0, Math.max(2, field.player_ids.size - gone));
}

/** Gives the number of players left from which the bounties have begun, or null if they should not have yet. */
export function startInForce(tournament: Tournament): number | null {
  const { started_at_ms, field, config, mystery } = tournament;
  const waits = config.bounty?.waits_for_entry;
  if (started_at_ms === null || (waits && mystery.out_at_cut_off === null)) return null;
  const planned = mysteryStartOf(tournament);
  const start = waits && planned !== null ? playersAtStart(tournament) : planned;
  return start !== null && playersLeft(field) <= start && poolUnder(tournament, config).bounty_pool > 0 ? start : null;
}

/** A sale with no cut-off is not waited for, since only the bounties can close it. */
function areCutOffsPast(tournament: Tournament, context: Context): boolean {
  const { config, passed_cut_offs, started_at_ms } = tournament;
  const reading = readingAt(tournament, context);
  const isToCome = (kind: (typeof PURCHASES)[number]): boolean => {
    const { through_round, minutes } = windowOf(config, kind) ?? {};
    return (
      (through_round ?? minutes) !== undefined && !passed_cut_offs.has(kind) && !isPastCutOff(config, kind, reading)
    );
  };
  return started_at_ms !== null && !PURCHASES.some(isToCome);
}

/**
 * Records how many were out when entry closed, so that no correction to their busts changes the number of envelopes. A
 * cut-off that is put back takes that record with it, unless a knockout has counted since.
 */
export function noteCutOff(tournament: Tournament, context: Context): Event[] {
  const { config, mystery, field, cancelled } = tournament;
  if (cancelled || !config.bounty?.waits_for_entry || flightOf(tournament)) return [];
  const is_past = areCutOffsPast(tournament, context);
  if (is_past === (mystery.out_at_cut_off !== null)) return [];
  if (is_past) return playersLeft(field) > 1 ? [{ type: 'mystery.cut_off_noted', players_out: field.out.size }] : [];
  const has_counted = mystery.opened.size > 0 || outSinceStart(field, mystery.from_players_left).length > 0;
  return has_counted ? [] : [{ type: 'mystery.cut_off_noted', players_out: null }];
}
