import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readSaveFile } from '../formats/tdt/save-file.ts';
import { inEnglish } from '../messages/server.ts';
import { MAX_IMPORT_BYTES, MAX_SAVE_FILE_BYTES } from '../rules/core/limits.ts';
import { accepted, Refusal } from '../rules/core/refusal.ts';
import type { EarlierImport, ImportReport } from '../rules/imports/reports.ts';
import { throwIfRolledBack } from '../store/backups/rollback-check.ts';
import { lockFolder } from '../store/files/folder-lock.ts';
import { Store } from '../store/store.ts';
import { REAL_SYSTEM } from '../venue/core/system-services.ts';
import { Venue } from '../venue/venue.ts';
import { countOf } from './count-of.ts';
import { CommandError, existingFolder, readArguments } from './flags.ts';
import { importResults, RESULTS_FLAGS, resultsOptionsIn, undoResultsImport } from './import-results.ts';

type Flags = Partial<Record<string, string>>;

const SPREADSHEET = /\.(csv|tsv|txt|xls[xm]?|ods)$/i;

/** Takes a folder to mean all the save files in it, since the shell on Windows does not expand wildcards. */
function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new CommandError(`There is no file or folder at ${path}.`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => /\.tdt$/i.test(name));
  return names.sort().map((name) => join(path, name));
}

const REPLACE_CHOICES = ['uncorrected', 'all'];

function mayReplace({ differences, corrections }: EarlierImport, replace: string | undefined): boolean {
  return differences.length > 0 && (replace === 'all' || (replace === 'uncorrected' && corrections.length === 0));
}

function describeImport({ name, players, notes }: ImportReport): string[] {
  return [`${name}, ${countOf(players, 'player')}.`, ...notes];
}

function describeEarlierImport({ differences, corrections }: EarlierImport): string[] {
  if (differences.length === 0) return ['already imported.'];
  const offer =
    corrections.length === 0
      ? ['To replace the night with this file, add --replace uncorrected.']
      : ['Since then, in Felt:', ...corrections, 'To replace the night and drop those changes, add --replace all.'];
  return ['already imported, from a file that differs.', ...differences, ...offer];
}

/** An outcome has the lines to print about one file. */
interface FileOutcome {
  lines: string[];
  is_refused?: true;
}

function notImported(reason: string | Refusal): FileOutcome {
  return {
    lines: [`not imported. ${reason instanceof Refusal ? inEnglish(reason.message) : reason}`],
    is_refused: true,
  };
}

async function importFile(venue: Venue, path: string, flags: Flags): Promise<FileOutcome> {
  const file = Bun.file(path);
  const is_spreadsheet = SPREADSHEET.test(path);
  if (is_spreadsheet && file.size > MAX_IMPORT_BYTES)
    return notImported(`A spreadsheet can be at most ${MAX_IMPORT_BYTES / 2 ** 20} MB.`);
  if (!is_spreadsheet && file.size > MAX_SAVE_FILE_BYTES)
    return notImported(`A save file can be at most ${MAX_SAVE_FILE_BYTES / 2 ** 20} MB.`);
  const bytes = await file.bytes().catch((error: Error) => error);
  if (bytes instanceof Error) return notImported(bytes.message);
  if (!is_spreadsheet) return importSaveFile(venue, bytes, flags);
  const lines = await importResults(venue, bytes, resultsOptionsIn(flags));
  return lines instanceof Refusal ? notImported(lines) : { lines };
}

function importSaveFile(venue: Venue, bytes: Uint8Array, flags: Flags): FileOutcome {
  const imported = readSaveFile(bytes, venue.settings.current.currency, venue.settings.translate, flags.encoding);
  if (imported instanceof Refusal) return notImported(imported);
  const origin = { action_id: REAL_SYSTEM.newId(), operator_id: null };
  const report = venue.importer.import(origin, imported);
  if (report instanceof Refusal) return notImported(report);
  if (!report.earlier) return { lines: describeImport(report) };
  if (!mayReplace(report.earlier, flags.replace)) return { lines: describeEarlierImport(report.earlier) };
  const { tournament_id, seq, differences } = report.earlier;
  const replaced = venue.importer.replace(origin, imported, { tournament_id, seen_seq: seq });
  if (replaced instanceof Refusal) return notImported(replaced);
  return { lines: [...describeImport(replaced), 'It replaces an earlier save.', ...differences] };
}

export async function importFiles(args: string[]): Promise<void> {
  const { words, flags } = readArguments(args, ['data', 'undo', ...RESULTS_FLAGS], Infinity);
  if (flags.replace !== undefined && !REPLACE_CHOICES.includes(flags.replace))
    throw new CommandError('--replace takes uncorrected or all.');
  const paths = words.flatMap(filesAt);
  if ((paths.length === 0) === (flags.undo === undefined))
    throw new CommandError('Name some .tdt, CSV or xlsx files, or a folder of .tdt files: felt import FILE…');
  const folder = existingFolder(flags.data);
  const unlock = lockFolder(folder);
  const store = new Store(folder);
  try {
    throwIfRolledBack(folder);
    const venue = new Venue(store, REAL_SYSTEM);
    accepted(venue.storage.replication.requireMain());
    if (!venue.settings.are_chosen)
      throw new CommandError('Set the venue up first: these files name no currency, and take its.');
    if (flags.undo !== undefined) return console.log(await undoResultsImport(venue, flags.undo));
    let refused = 0;
    for (const [index, path] of paths.entries()) {
      const { lines, is_refused } = await importFile(venue, path, flags);
      if (is_refused) refused += 1;
      console.log(`[${index + 1}/${paths.length}] ${path}: ${lines.join('\n  ')}`);
    }
    if (refused > 0) throw new CommandError(`${refused} of ${countOf(paths.length, 'file')} could not be imported.`);
  } finally {
    store.close();
    unlock();
  }
}
