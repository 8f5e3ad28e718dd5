import { COMMANDS } from '../../rules/commands/commands.ts';
import { NOTHING_TO_UNDO } from '../../rules/commands/guards.ts';
import type { CommandCall } from '../../rules/commands/run-command.ts';
import { message } from '../../rules/core/message.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import type { LeagueTable } from '../../rules/leagues/league-table.ts';
import type { Season } from '../../rules/leagues/season.ts';
import type { LeagueTournament } from '../../rules/leagues/standings.ts';
import { pastScorer } from '../../rules/past-results/formula-points.ts';
import { fieldSizeIfComplete, pastResultsOf, smallestFieldFor } from '../../rules/past-results/past-night.ts';
import { everybodyIn } from '../../rules/tournament/recorded-results.ts';
import { withPoints } from '../../rules/tournament/results/points.ts';
import { bountyStateOf } from '../../rules/tournament/results/results.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { isUndone } from '../../rules/tournament/undo-chain.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import { inBatches } from '../core/in-batches.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { LeagueTables } from './league-tables.ts';

/** Gives the id of one tournament's action within a change to a whole season. */
function partIdOf(action_id: string, { id }: Tournament): string {
  return `${action_id} ${id}`;
}

interface Scores {
  standings: { player_id: string; points: number | null }[];
  unscored_ids: string[];
}

/**
 * Gives a finished tournament's points under a formula. A night from a spreadsheet gets null if the formula needs more
 * than the sheet gave, and then keeps the points that it has. With no formula, it has the sheet's own.
 */
function scoredBy(tournament: Tournament, formula: string): Scores | null {
  const { past_night, results, currency } = tournament;
  if (!past_night) {
    const scored = results && withPoints(tournament, results, bountyStateOf(tournament), formula);
    return scored && { ...scored, standings: everybodyIn(scored) };
  }
  const formula_points = pastScorer(formula, currency)(past_night);
  if (!formula_points && formula.trim() !== '') return null;
  return { standings: pastResultsOf({ past_night: { ...past_night, formula_points } }) ?? [], unscored_ids: [] };
}

interface RescoringPreview {
  table: LeagueTable;
  nights_changed: number;
  unscored: number;
  nights_kept: number;
  lacking_field: { id: string; listed: number | null }[];
}

/** Says whether the size of the field is all that a night from a spreadsheet lacks for a formula. */
function lacksOnlyField({ past_night, currency }: Tournament, formula: string): boolean {
  if (past_night?.field_size !== null) return false;
  return pastScorer(formula, currency)({ ...past_night, field_size: smallestFieldFor(past_night.results) }) !== null;
}

interface SeasonRescorerDeps {
  league_records: LeagueRecords;
  journal: Journal;
  tournaments: Tournaments;
  league_tables: LeagueTables;
  players: Players;
}

/** Puts one points formula on all of a season's finished tournaments. Each keeps its own until this is asked for. */
export class SeasonRescorer {
  constructor(private readonly deps: SeasonRescorerDeps) {}

  /** Gives the table as it would be, and how many tournaments have another formula now. */
  async preview(season: Season, formula: string): Promise<RescoringPreview> {
    const rescored: LeagueTournament[] = [];
    const lacking_field: RescoringPreview['lacking_field'] = [];
    let nights_changed = 0;
    let unscored = 0;
    let nights_kept = 0;
    await this.#eachFinished(season, (scores, tournament) => {
      const outcome = scoredBy(tournament, formula);
      if (!outcome) {
        nights_kept += 1;
        if (lacksOnlyField(tournament, formula))
          lacking_field.push({ id: tournament.id, listed: fieldSizeIfComplete(tournament.past_night?.results ?? []) });
        return void rescored.push(scores);
      }
      const { standings, unscored_ids } = outcome;
      const points = new Map(standings.map((one) => [this.deps.players.find(one.player_id)?.id, one.points]));
      rescored.push({
        ...scores,
        results: scores.results.map((result) => ({ ...result, points: points.get(result.player_id) ?? null })),
      });
      nights_changed += Number(tournament.config.points_formula !== formula);
      unscored += unscored_ids.length;
    });
    return {
      table: this.deps.league_tables.table(season, rescored),
      nights_changed,
      unscored,
      nights_kept,
      lacking_field,
    };
  }

  /** Changes each tournament by an action in its own journal. If this is cut short, asking again does the rest. */
  async apply(
    origin: WriteOrigin,
    season: Season,
    points_formula: string,
  ): Promise<{ nights_changed: number } | Refusal> {
    const call = { name: 'configure', command: COMMANDS.configure, input: { points_formula } };
    const outcomes: unknown[] = [];
    await this.#eachFinished(season, (_scores, tournament) => {
      if (tournament.config.points_formula === points_formula) return;
      if (tournament.past_night && !scoredBy(tournament, points_formula)) return;
      outcomes.push(
        this.deps.tournaments.perform(tournament, call, {
          ...origin,
          action_id: partIdOf(origin.action_id, tournament),
        }),
      );
    });
    return outcomes.find((outcome) => outcome instanceof Refusal) ?? { nights_changed: outcomes.length };
  }

  /** Takes back an `apply` or an earlier `undo` wherever it still stands. If one tournament refuses, none changes. */
  async undo(origin: WriteOrigin, season: Season, action_id: string): Promise<{ nights_changed: number } | Refusal> {
    const { journal } = this.deps;
    const stepFor = (tournament: Tournament): [CommandCall, WriteOrigin] | null => {
      const target = journal.findAction(tournament.id, partIdOf(action_id, tournament));
      if (!target || isUndone(tournament, target)) return null;
      const call = { name: 'undo', command: COMMANDS.undo, input: { action_id: target.action_id } };
      return [call, { ...origin, action_id: partIdOf(origin.action_id, tournament) }];
    };
    const refusals: Refusal[] = [];
    const noteRefusal = ({ name }: Tournament, outcome: unknown): void => {
      if (outcome instanceof Refusal)
        refusals.push(
          new Refusal(outcome.code, message('rescore.refused_in', { tournament: name, reason: outcome.message })),
        );
    };
    await this.#eachFinished(season, (_scores, tournament) => {
      const step = stepFor(tournament);
      if (step) noteRefusal(tournament, this.deps.tournaments.preview(tournament, ...step));
    });
    if (refusals[0]) return refusals[0];

    let nights_changed = 0;
    await this.#eachFinished(season, (_scores, tournament) => {
      const step = stepFor(tournament);
      if (step) noteRefusal(tournament, this.deps.tournaments.perform(tournament, ...step));
      // The count is read from the journal, so that a repeated request gets the same one.
      if (journal.findAction(tournament.id, partIdOf(origin.action_id, tournament))) nights_changed += 1;
    });
    return refusals[0] ?? (nights_changed > 0 ? { nights_changed } : NOTHING_TO_UNDO);
  }

  #eachFinished({ id }: Season, work: (scores: LeagueTournament, tournament: Tournament) => void): Promise<void> {
    return inBatches(this.deps.league_tables.nightsOf(id), (batch) => {
      for (const scores of batch) {
        const tournament = this.deps.tournaments.find(scores.tournament_id);
        if (!(tournament instanceof Refusal)) work(scores, tournament);
      }
    });
  }
}
