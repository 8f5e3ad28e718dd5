import { playersLeft } from '../../entries/field.ts';
import { finalDayOf, flightOf } from '../../multi-day/days.ts';
import { playersAtEnd } from '../../multi-day/flight-end.ts';
import type { ForecastField } from '../../structure/expected-finish.ts';
import { chipCount } from '../chips/chips-in-play.ts';
import { resultsOf } from '../results/results.ts';
import { ticketsLeft } from '../satellites/tickets-left.ts';
import { isOver, type Tournament } from '../tournament.ts';

/** A shootout waits for its slowest table in each round, and a flight with no rule for its end is bagged at will. */
export function hasForecast(tournament: Tournament): boolean {
  const { shootout, flights } = tournament.config;
  if (flightOf(tournament)) return Boolean(flights?.ends_after_round ?? flights?.ends_at_basis_points);
  return shootout === null;
}

/** Gives what the forecast needs to know of the field, or null if there is no play to forecast. */
export function forecastFieldOf(tournament: Tournament): Required<ForecastField> | null {
  const { config, field, bagging } = tournament;
  const players_left = playersLeft(field);
  if (!hasForecast(tournament) || isOver(tournament) || bagging || players_left < 2) return null;
  const total_chips = chipCount(tournament).chips_in_play;
  const flight = flightOf(tournament);
  const ends_with = flight ? (playersAtEnd(tournament) ?? 1) : ticketsLeft(tournament, resultsOf(tournament));
  // A final day has few of its event's players, but all of their chips.
  const stacks = finalDayOf(tournament) ? Math.round(total_chips / Math.max(1, config.buy_in.chips)) : 0;
  return {
    total_chips,
    players: Math.max(field.player_ids.size, stacks),
    players_left,
    ends_with: Math.max(1, ends_with),
    stops_after_round: flight && (config.flights?.ends_after_round ?? null),
  };
}
