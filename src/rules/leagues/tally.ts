import type { Money } from '../core/units.ts';

/** A figure is null where a spreadsheet of past results did not give it. */
export interface LeagueResult {
  player_id: string;
  place: number | null;
  points: number | null;
  knockouts: number | null;
  prize: Money | null;
}

/** A night is named by its index among the season's finished nights. */
export interface PlayedNight {
  night: number;
  points: number;
}

/** Adds up one player's results in a season. They must be added oldest first. */
export class Tally {
  /** These are the nights for which their points are known. */
  played: PlayedNight[] = [];
  nights = 0;
  points = 0;
  best_night = 0;
  wins = 0;
  cashes = 0;
  knockouts = 0;
  #by_points: PlayedNight[] = [];

  add(night: number, { place, points, knockouts, prize }: Omit<LeagueResult, 'player_id'>): this {
    this.nights += 1;
    this.wins += Number(place === 1);
    this.cashes += Number((prize ?? 0) > 0);
    this.knockouts += knockouts ?? 0;
    if (points === null) return this;
    this.best_night = this.played.length === 0 ? points : Math.max(this.best_night, points);
    this.played.push({ night, points });
    this.points += points;
    return this;
  }

  /** Gives the nights from the lowest points to the highest. Of two equal nights the earlier comes first. */
  worstFirst(): readonly PlayedNight[] {
    // A season's chart asks after every night, and a list that is in order but for its end is sorted in one pass.
    if (this.#by_points.length < this.played.length)
      this.#by_points = this.#by_points
        .concat(this.played.slice(this.#by_points.length))
        .sort((a, b) => a.points - b.points);
    return this.#by_points;
  }

  /** Makes a tally to which a result can be added without changing this one. */
  copy(): Tally {
    const copy = Object.assign(new Tally(), this, { played: [...this.played] });
    copy.#by_points = this.#by_points;
    return copy;
  }
}

export type Tallies = Map<string, Tally>;

export function addNight(tallies: Tallies, night: number, results: readonly LeagueResult[]): void {
  for (const result of results) {
    let tally = tallies.get(result.player_id);
    if (!tally) tallies.set(result.player_id, (tally = new Tally()));
    tally.add(night, result);
  }
}

/** Lists the nights that count towards a score, which are those that gave anyone's points. */
export function scoredNightsOf(nights: readonly { results: readonly LeagueResult[] }[]): number[] {
  return nights.flatMap(({ results }, night) => (results.some(({ points }) => points !== null) ? [night] : []));
}

export function talliesOf(nights: readonly { results: readonly LeagueResult[] }[]): Tallies {
  const tallies: Tallies = new Map();
  nights.forEach(({ results }, night) => addNight(tallies, night, results));
  return tallies;
}
