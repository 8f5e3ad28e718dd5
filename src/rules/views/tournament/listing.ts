import type { Day } from '../../calendar/days.ts';
import { nameWords } from '../../core/name-matching.ts';
import type { Money } from '../../core/units.ts';
import { playersLeft } from '../../entries/field.ts';
import { flightOf } from '../../multi-day/days.ts';
import { hasSignUps } from '../../sign-ups/sign-ups.ts';
import { heldBackIn, totalHeldBack } from '../../tournament/money/season-reserve.ts';
import { dateOf, planOf } from '../../tournament/plan.ts';
import { wholePoolIn } from '../../tournament/recorded-results.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import { statusOf, type Status, type Tournament } from '../../tournament/tournament.ts';

/**
 * A listing is a tournament's line in the list. It is stored, so that listing years of tournaments replays none of
 * them.
 */
export interface Listing {
  id: string;
  public_key: string;
  name: string;
  /** No list has an imported tournament that another save replaced or whose import was undone, nor a date that its series dropped. */
  status: Status | 'replaced';
  currency: string;
  created_at_ms: number;
  /** This is the planned start, which stays as it was once the clock has been started. */
  starts_at_ms: number | null;
  /** The night is dated by this: when it started, or else its planned start, or else its creation. */
  date_ms: number;
  series_id: string | null;
  series_day: Day | null;
  is_private: 0 | 1;
  has_sign_ups: 0 | 1;
  /** This is zero for a night from a spreadsheet that did not give it. */
  field_size: number;
  players_left: number;
  prize_pool: Money;
  season_id: string | null;
  season_reserve: Money;
  /** The prize pool took this much from the season's reserve. */
  reserve_paid: Money;
  /** The side pots took this much from earlier nights. */
  rollovers_taken: Money;
  winner_id: string | null;
  ended_at_ms: number | null;
}

export function listingOf(tournament: Tournament): Listing & { words: string[] } {
  const { id, public_key, name, currency, created_at_ms, field, results, cancelled, past_night } = tournament;
  const shown = resultsOf(tournament);
  const { reserve_paid, rollovers_taken } = planOf(tournament);
  const winner = flightOf(tournament) ? undefined : results?.standings[0];
  const listing = {
    id,
    public_key,
    name,
    words: nameWords(name),
    status: statusOf(tournament),
    currency,
    created_at_ms,
    starts_at_ms: tournament.notices.planned_start_ms,
    date_ms: dateOf(tournament),
    series_id: tournament.series?.id ?? null,
    has_sign_ups: hasSignUps(tournament) ? (1 as const) : (0 as const),
    series_day: tournament.series?.day ?? null,
    is_private: tournament.config.is_private ? (1 as const) : (0 as const),
    field_size: cancelled ? 0 : (past_night?.field_size ?? shown.ranking?.length ?? field.player_ids.size),
    players_left: cancelled ? 0 : playersLeft(field),
    prize_pool: wholePoolIn(shown).prize_pool,
    season_id: tournament.config.season_id,
    reserve_paid,
    rollovers_taken,
    season_reserve: totalHeldBack(heldBackIn(shown.pool)),
    ended_at_ms: tournament.ended_at_ms,
    winner_id: (past_night?.results.find(({ place }) => place === 1) ?? winner)?.player_id ?? null,
  };
  if (tournament.history.replaced_by_id === null && !tournament.is_dropped && !past_night?.is_withdrawn) return listing;
  return { ...listing, status: 'replaced', season_id: null, season_reserve: 0, reserve_paid: 0 };
}
