import { isSame } from '../../core/equality.ts';
import { PURCHASES } from '../../money/purchases.ts';
import type { HeldEnvelope } from '../../mystery/envelopes.ts';
import { hasMysteryClosedEntry } from '../../mystery/owners.ts';
import { earnedDraws } from '../../mystery/winnings.ts';
import type { Context } from '../context.ts';
import { isClosedByBounties } from '../entries/cut-offs.ts';
import { findEvent, type Event } from '../events.ts';
import { bountyStateOf } from '../results/results.ts';
import { readingAt, type Tournament } from '../tournament.ts';
import { awaitedPlayers, heldEnvelopes } from './draws.ts';

/** This is what the TD knows of the envelopes before an action, so that the feed says only what is new. */
export interface KnownEnvelopes {
  draw_owner_ids: Set<string>;
  held: HeldEnvelope[];
  awaited_ids: string[];
  has_closed_entry: boolean;
}

export function knownEnvelopes(tournament: Tournament): KnownEnvelopes {
  const draws = tournament.mystery.from_players_left === null ? [] : earnedDraws(bountyStateOf(tournament));
  return {
    draw_owner_ids: new Set(draws.map(({ owner_id }) => owner_id)),
    held: heldEnvelopes(tournament),
    awaited_ids: awaitedPlayers(tournament),
    has_closed_entry: hasMysteryClosedEntry(tournament),
  };
}

/** Records the draws that a bust or a correction has earned, for the feed and the reply. */
export function announceDraws(tournament: Tournament, decided: readonly Event[], known: KnownEnvelopes): Event[] {
  if (tournament.cancelled || tournament.mystery.from_players_left === null) return [];
  const state = bountyStateOf(tournament);
  const draws = earnedDraws(state).filter(({ owner_id }) => !known.draw_owner_ids.has(owner_id));
  const bust = findEvent({ events: decided }, 'field.busted')?.bust;
  const out_ids = new Set(bust?.exit === 'bust' ? bust.players.map(({ player_id }) => player_id) : []);
  const unwon_ids = state.knockouts
    .filter(({ player_id, is_sealed, awards }) => is_sealed && awards.length === 0 && out_ids.has(player_id))
    .map(({ player_id }) => player_id);
  if (draws.length + unwon_ids.length === 0) return [];
  return [{ type: 'mystery.draws_announced', draws, ...(unwon_ids.length > 0 && { unwon_ids }) }];
}

function closesEntry(tournament: Tournament, context: Context): boolean {
  if (tournament.results || !hasMysteryClosedEntry(tournament)) return false;
  return PURCHASES.some((kind) => isClosedByBounties(tournament, kind, readingAt(tournament, context)));
}

/** Records that entry has closed early, that an opened envelope now waits, or whose draws the end of play waits for. */
export function announceEnvelopeChanges(tournament: Tournament, context: Context, known: KnownEnvelopes): Event[] {
  const closes_entry = !known.has_closed_entry && closesEntry(tournament, context);
  const held = heldEnvelopes(tournament).filter((envelope) => !known.held.some((one) => isSame(one, envelope)));
  const awaited = awaitedPlayers(tournament);
  const awaited_ids = isSame(awaited, known.awaited_ids) ? [] : awaited;
  if (!closes_entry && held.length + awaited_ids.length === 0) return [];
  return [{ type: 'mystery.changes_announced', closes_entry, held, awaited_ids }];
}
