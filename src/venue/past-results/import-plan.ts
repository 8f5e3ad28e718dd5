import { message, type Message, type Translate } from '../../rules/core/message.ts';
import { Refusal } from '../../rules/core/refusal.ts';
import { addTo } from '../../rules/core/sums.ts';
import { previewRowOf } from '../../rules/import-preview/rows.ts';
import { pastScorer } from '../../rules/past-results/formula-points.ts';
import type { ResultsOptions } from '../../rules/past-results/options.ts';
import type { ResultsReading } from '../../rules/past-results/reading/read-results.ts';
import type { ResultsPreview } from '../../rules/past-results/reports.ts';
import { inBatches } from '../core/in-batches.ts';
import type { Leagues } from '../leagues/leagues.ts';
import { withNamesJoined, type ListedNames, type MatchedName } from './listed-names.ts';
import { NightPlanner, type NightPlannerDeps, type PlannedNight } from './night-planner.ts';
import { chosenSeason, type ChosenSeason } from './season-choice.ts';

export interface ImportPlanDeps extends NightPlannerDeps {
  leagues: Leagues;
}

export interface ScoredNight extends PlannedNight {
  /** The night has no points of its own, and the TD's formula gives it these. */
  formula_points: (number | null)[] | null;
}

/** A plan says what an import would do. Making one changes nothing. */
export interface ImportPlan {
  reading: ResultsReading;
  names: MatchedName[];
  nights: ScoredNight[];
  season: ChosenSeason | null;
  planner: NightPlanner;
}

const MAX_ROWS_SHOWN = 500;

function scored(night: PlannedNight, score: ReturnType<typeof pastScorer> | null): ScoredNight {
  const needs_points = night.fate === 'taken' && !night.earlier && night.results.every(({ points }) => points === null);
  const formula_points = needs_points && score ? score(night) : null;
  if (!needs_points || !score || formula_points) return { ...night, formula_points };
  return { ...night, formula_points, fate: 'unreadable', detail: message('past_results.formula_lacks_figures') };
}

/** Makes the plan a few milliseconds at a time, so that the clocks tick in between. */
export async function planImport(
  deps: ImportPlanDeps,
  listed_names: ListedNames,
  reading: ResultsReading,
  options: ResultsOptions,
): Promise<ImportPlan | Refusal> {
  const choices = listed_names.choicesIn(options.players ?? '', reading.names);
  if (choices instanceof Refusal) return choices;
  const matched: MatchedName[] = [];
  await inBatches(reading.names, (batch) => {
    for (const name of batch) matched.push(listed_names.match(name, choices));
  });
  const names = withNamesJoined(matched, choices);
  const planner = new NightPlanner(deps, names, options);
  const score = options.formula ? pastScorer(options.formula, deps.settings.current.currency) : null;
  const nights: ScoredNight[] = [];
  await inBatches(reading.nights, (batch) => {
    for (const night of batch) nights.push(scored(planner.plan(night, nights.length + 1), score));
  });
  const usual_id = nights.findLast(({ earlier }) => earlier)?.earlier?.config.season_id ?? null;
  const season = chosenSeason(deps.leagues, options, usual_id);
  return season instanceof Refusal ? season : { reading, names, nights, season, planner };
}

export function notesOn({ reading, nights, season }: ImportPlan): Message[] {
  const fresh = nights.filter(({ fate, earlier }) => fate === 'taken' && !earlier);
  const count = fresh.filter((one) => !one.formula_points && one.results.every(({ points }) => points === null)).length;
  if (fresh.length > 0 && !season) return [...reading.notes, message('past_results.no_season')];
  return count > 0 ? [...reading.notes, message('past_results.no_points', { count })] : reading.notes;
}

export function previewOf(plan: ImportPlan, translate: Translate): ResultsPreview {
  const { reading, names, nights, season } = plan;
  const { worksheets, header_row, columns, samples, problem, questions } = reading;
  const played = new Map<number, number>();
  for (const { results } of reading.nights) for (const { player } of results) addTo(played, player, 1);
  const rows = reading.rows.toSorted((a, b) => Number(b.fate === 'unreadable') - Number(a.fate === 'unreadable'));
  return {
    worksheets,
    header_row,
    columns,
    samples,
    season,
    problem: problem && translate(problem),
    questions: questions.map(({ text, answers, ...question }) => ({
      ...question,
      text: translate(text),
      answers: answers.map(({ value, label }) => ({ value, label: translate(label) })),
    })),
    notes: notesOn(plan).map(translate),
    rows: rows
      .slice(0, MAX_ROWS_SHOWN)
      .map((row) => ({ ...previewRowOf(row, translate), where: translate(row.where) })),
    nights: nights.map(({ listed, earlier, formula_points, ...night }) => ({
      ...previewRowOf(night, translate),
      day: listed.day,
      replaces: earlier !== null && night.fate === 'taken',
      results: listed.results.map((result, at) => ({ ...result, points: formula_points?.[at] ?? result.points })),
    })),
    players: names.map(({ name, key, match, is_open, alternatives, same_as }, at) => ({
      name,
      key,
      match,
      is_open,
      alternatives,
      alike_in_file: reading.alike_names[at] ?? [],
      same_as,
      nights: played.get(at) ?? 0,
    })),
  };
}
