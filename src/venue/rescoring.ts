import type { LeagueTable } from '../rules/league/league-table.ts';
import type { Season } from '../rules/league/season.ts';
import type { Night } from '../rules/league/standings.ts';
import { Refusal } from '../rules/refusal.ts';
import { COMMANDS } from '../rules/tournament/commands.ts';
import { huntOf } from '../rules/tournament/results.ts';
import { withPoints } from '../rules/tournament/scoring.ts';
import type { Tournament } from '../rules/tournament/tournament.ts';
import type { Backstage } from './backstage.ts';
import type { LeagueTables } from './league-tables.ts';
import type { Players } from './players.ts';
import type { Origin } from './requests.ts';
import { inSlices } from './slices.ts';
import type { Tournaments } from './tournaments.ts';

/** Puts one formula on all of a season's finished nights. Each keeps its own until this is asked for. */
export class Rescoring {
  constructor(
    private readonly backstage: Backstage,
    private readonly tournaments: Tournaments,
    private readonly tables: LeagueTables,
    private readonly players: Players,
  ) {}

  /** The table as it would be, and how many nights have another formula now. */
  async preview(
    season: Season,
    formula: string,
  ): Promise<{ table: LeagueTable; nights_changed: number; unscored: number }> {
    const nights: Night[] = [];
    let nights_changed = 0;
    let unscored = 0;
    await this.#eachNight(season, (night, tournament) => {
      if (!tournament.results) return;
      const { standings, unscored_ids } = withPoints(tournament, tournament.results, huntOf(tournament), formula);
      const points = new Map(standings.map((one) => [this.players.find(one.player_id)?.id, one.points]));
      nights.push({
        ...night,
        results: night.results.map((result) => ({ ...result, points: points.get(result.player_id) ?? 0 })),
      });
      nights_changed += Number(tournament.config.points_formula !== formula);
      unscored += unscored_ids.length;
    });
    return { table: this.tables.table(season, nights), nights_changed, unscored };
  }

  /** Each night's change is an action in its own journal. If it is cut short, asking again does the rest. */
  async apply(origin: Origin, season: Season, points_formula: string): Promise<{ nights_changed: number } | Refusal> {
    const order = { name: 'configure', command: COMMANDS.configure, input: { points_formula } };
    const outcomes: unknown[] = [];
    await this.#eachNight(season, (_night, tournament) => {
      if (tournament.config.points_formula === points_formula) return;
      outcomes.push(
        this.tournaments.perform(tournament, order, { ...origin, action_id: `${origin.action_id} ${tournament.id}` }),
      );
    });
    return outcomes.find((outcome) => outcome instanceof Refusal) ?? { nights_changed: outcomes.length };
  }

  #eachNight({ id }: Season, work: (night: Night, tournament: Tournament) => void): Promise<void> {
    return inSlices(this.backstage.store.leagues.nightsOf(id), (slice) => {
      for (const night of slice) {
        const tournament = this.tournaments.find(night.tournament_id);
        if (!(tournament instanceof Refusal)) work(night, tournament);
      }
    });
  }
}
