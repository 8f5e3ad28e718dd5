import { playersLeft } from '../../entries/field.ts';
import { takingsOf } from '../../ledger/ledger.ts';
import type { Money } from '../../units.ts';
import { statusOf, type Status, type Tournament } from '../tournament.ts';

/** A tournament's line in the list. It is stored, so that listing years of nights replays none of them. */
export interface Listing {
  id: string;
  public_key: string;
  name: string;
  status: Status;
  currency: string;
  created_at_ms: number;
  entries: number;
  players_left: number;
  prize_pool: Money;
  winner_id: string | null;
}

export function listingOf(tournament: Tournament): Listing {
  const { id, public_key, name, currency, created_at_ms, field, ledger, results, cancelled } = tournament;
  return {
    id,
    public_key,
    name,
    status: statusOf(tournament),
    currency,
    created_at_ms,
    entries: cancelled ? 0 : field.player_ids.size,
    players_left: cancelled ? 0 : playersLeft(field),
    prize_pool: cancelled ? 0 : (results?.takings ?? takingsOf(ledger.values())).prize_pool,
    winner_id: results?.placings[0]?.player_id ?? null,
  };
}
