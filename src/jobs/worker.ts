// This is the entry point of the thread that does slow work.
import { readPlayerFile, writePlayerFile } from '../formats/spreadsheets/player-file.ts';
import { readResultsFile } from '../formats/spreadsheets/results-file.ts';
import { writeSpreadsheet } from '../formats/spreadsheets/write-spreadsheet.ts';
import { readSaveFile } from '../formats/tdt/save-file.ts';
import { LANGUAGES, type Language } from '../messages/languages.ts';
import { translatorFor } from '../messages/server.ts';
import { Refusal } from '../rules/core/refusal.ts';
import { icmEquities } from '../rules/deals/icm.ts';
import { readPastedStructure } from '../rules/structure/paste/read-pasted.ts';
import { backUp, backUpTo, checkSecondFolder } from '../store/backups/backups.ts';
import { readFigureList, readSeasonDays, readTakings, writeReport } from './reports.ts';

const JOBS = {
  backUp,
  backUpTo,
  checkSecondFolder,
  icmEquities,
  readFigureList,
  readPastedStructure,
  readPlayerFile,
  readResultsFile,
  writePlayerFile,
  // A function can't be sent to another thread, so the job is told the language.
  readSaveFile: (bytes: Uint8Array, currency: string, language: Language, encoding?: string) =>
    readSaveFile(bytes, currency, translatorFor(language, LANGUAGES[language]), encoding),
  readSeasonDays,
  readTakings,
  writeReport,
  writeSpreadsheet,
};
export type Jobs = typeof JOBS;

/** A refusal loses its class on the way to another thread, so it travels under a name of its own. */
export type JobResult = { value: unknown } | { refusal: Refusal } | { fault: string };

self.onmessage = async ({
  data: { name, input },
}: MessageEvent<{ name: keyof Jobs; input: unknown[] }>): Promise<void> => {
  try {
    const value = await (JOBS[name] as (...input: unknown[]) => unknown)(...input);
    postMessage((value instanceof Refusal ? { refusal: value } : { value }) satisfies JobResult);
  } catch (error) {
    postMessage({ fault: (error as Error).message } satisfies JobResult);
  }
};
