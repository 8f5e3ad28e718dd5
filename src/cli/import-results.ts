import { readResultsFile } from '../formats/spreadsheets/results-file.ts';
import { accepted, Refusal } from '../rules/core/refusal.ts';
import { ResultsOptions, type OptionName } from '../rules/past-results/options.ts';
import type { ResultsReport } from '../rules/past-results/reports.ts';
import { REAL_SYSTEM } from '../venue/core/system-services.ts';
import type { Venue } from '../venue/venue.ts';
import { countOf } from './count-of.ts';
import { CommandError } from './flags.ts';

const OPTION_NAMES = Object.keys(ResultsOptions.shape) as OptionName[];

function flagOf(option: string): string {
  return option.replaceAll('_', '-');
}

/** Each option of the API is a flag, with hyphens for its underscores. */
export const RESULTS_FLAGS: string[] = OPTION_NAMES.map(flagOf);

export function resultsOptionsIn(flags: Partial<Record<string, string>>): ResultsOptions {
  const given = Object.fromEntries(OPTION_NAMES.map((option) => [option, flags[flagOf(option)]]));
  // A spreadsheet can't tell a correction in Felt from a change of its own, so only "all" replaces its nights.
  const { data, error } = ResultsOptions.safeParse({ ...given, replace: flags.replace === 'all' ? 'all' : undefined });
  if (!error) return data;
  const [issue] = error.issues;
  throw new CommandError(`--${flagOf(String(issue?.path[0]))} can't be used as given. ${issue?.message}`);
}

function describeImport({ import_id, created, replaced, passed_over, new_players, notes }: ResultsReport): string[] {
  const counts = [
    `${countOf(created, 'night')} imported`,
    replaced > 0 && `${replaced} replaced`,
    passed_over > 0 && `${passed_over} passed over`,
    new_players > 0 && countOf(new_players, 'new player'),
  ];
  const undo = import_id === null ? [] : [`To take it back: felt import --undo ${import_id}`];
  return [`${counts.filter(Boolean).join(', ')}.`, ...notes, ...undo];
}

/** Imports a spreadsheet of past results, and gives the lines to print. */
export async function importResults(
  venue: Venue,
  bytes: Uint8Array,
  options: ResultsOptions,
): Promise<string[] | Refusal> {
  const { results_importer } = venue.club;
  const reading = await readResultsFile(bytes, results_importer.reading_context, options);
  if (reading instanceof Refusal) return reading;
  const report = await results_importer.import(
    { reading, options, hash: Bun.SHA256.hash(bytes, 'hex') },
    {
      origin: { action_id: REAL_SYSTEM.newId(), operator_id: null },
      may_replace: true,
      spell: (option, value) => `--${flagOf(option)} ${value}`,
    },
  );
  return report instanceof Refusal ? report : describeImport(report);
}

export async function undoResultsImport(venue: Venue, import_id: string): Promise<string> {
  const origin = { action_id: REAL_SYSTEM.newId(), operator_id: null };
  const { count = 0, player_ids = [] } = accepted(await venue.club.past_nights.undoImport(origin, import_id, true));
  return `Took back ${countOf(count, 'night')}, and deleted ${countOf(player_ids.length, 'player')}.`;
}
