import { assert } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_PLAYERS } from '../../core/limits.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { playersLeft } from '../../entries/field.ts';
import { flightOf } from '../../multi-day/days.ts';
import { totalOpened } from '../../mystery/envelopes.ts';
import { sealedCountFor } from '../../mystery/owners.ts';
import { proposeEnvelopes } from '../../mystery/proposal.ts';
import { refitEnvelopes } from '../../mystery/refit.ts';
import { earnedDraws } from '../../mystery/winnings.ts';
import { findEvent, type Event } from '../events.ts';
import type { Results } from '../recorded-results.ts';
import { poolUnder } from '../results/pool-so-far.ts';
import { bountyStateOf, deriveResults } from '../results/results.ts';
import type { Tournament } from '../tournament.ts';

/**
 * Gives the number of players left at which mystery bounties begin here, or null if they never do. The money is the
 * scheduled places, so a bubble prize does not start them a player early.
 */
export function mysteryStartOf(tournament: Tournament): number | null {
  const { bounty } = tournament.config;
  if (bounty?.mode !== 'mystery' || flightOf(tournament)) return null;
  if (bounty.from_final_day) return MAX_PLAYERS;
  return bounty.from_players_left ?? Math.max(2, deriveResults(tournament).scheduled.length);
}

function startInForce(tournament: Tournament): number | null {
  const { started_at_ms, field, config } = tournament;
  const start = started_at_ms === null ? null : mysteryStartOf(tournament);
  return start !== null && playersLeft(field) <= start && poolUnder(tournament, config).bounty_pool > 0 ? start : null;
}

function sealedAmountsFor(tournament: Tournament, count: number): Money[] {
  const { mystery, config } = tournament;
  const total = poolUnder(tournament, config).bounty_pool - totalOpened(mystery);
  const unit = config.bounty?.rounding_unit ?? 1;
  return mystery.agreed ? refitEnvelopes(mystery.agreed, total, count, unit) : proposeEnvelopes(total, count, unit);
}

/** Once the room has seen an envelope opened, the rest stay on show, as they will be when the bounties begin again. */
function keepOnShow(tournament: Tournament): Event[] {
  const { mystery, field } = tournament;
  if (mystery.opened.size === 0) return [];
  const players = Math.min(mysteryStartOf(tournament) ?? 0, field.player_ids.size);
  const amounts = sealedAmountsFor(tournament, Math.max(1, players - mystery.opened.size));
  return isSame(amounts, mystery.sealed) ? [] : [{ type: 'mystery.filled', amounts }];
}

/** Begins the bounties, or puts them off again, and keeps the sealed envelopes in step with the field and the pool. */
export function fillEnvelopes(tournament: Tournament): Event[] {
  const { mystery, field, cancelled } = tournament;
  if (cancelled) return [];
  const [was, start] = [mystery.from_players_left, startInForce(tournament)];
  if (start === null)
    return [...(was === null ? [] : [{ type: 'mystery.postponed' } as const]), ...keepOnShow(tournament)];
  const filled = {
    type: 'mystery.filled',
    amounts: sealedAmountsFor(tournament, sealedCountFor(field, mystery, start)),
  } as const;
  if (start !== was) return [{ type: 'mystery.begun', from_players_left: start }, filled];
  return isSame(filled.amounts, mystery.sealed) ? [] : [filled];
}

/** Records the draws that a bust has earned, for the feed and the reply. */
export function announceDraws(tournament: Tournament, decided: readonly Event[]): Event[] {
  const bust = findEvent({ events: decided }, 'field.busted')?.bust;
  if (!bust || tournament.mystery.from_players_left === null) return [];
  const out_ids = new Set(bust.players.map(({ player_id }) => player_id));
  const state = bountyStateOf(tournament);
  const draws = earnedDraws(state).filter(({ owner_id }) => out_ids.has(owner_id));
  const unwon_ids = state.knockouts
    .filter(({ player_id, is_sealed, awards }) => is_sealed && awards.length === 0 && out_ids.has(player_id))
    .map(({ player_id }) => player_id);
  const has_unwon = bust.exit === 'bust' && unwon_ids.length > 0;
  return draws.length > 0 || has_unwon
    ? [{ type: 'mystery.draws_announced', draws, ...(has_unwon && { unwon_ids }) }]
    : [];
}

export function checkEnvelopes({ mystery, field, cancelled }: Tournament, { pool }: Results): void {
  const { from_players_left, sealed } = mystery;
  if (cancelled || from_players_left === null) return;
  assert(sealed.length === sealedCountFor(field, mystery, from_players_left), 'each player has one envelope');
  assert(sealed.length === 0 || sum(sealed) + totalOpened(mystery) === pool.bounty_pool, 'the envelopes hold the pool');
}
