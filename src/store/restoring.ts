import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { copyDataFile, DATA_FILE, inspect, putInPlace } from './data-file.ts';
import { draftIn } from './drafts.ts';
import { FolderError } from './folder.ts';
import { replaceDataFile, settleReplacement } from './replaced.ts';

/** Leaves the folder with no data file. Gives the folder where the old one is kept. */
export function setAside(folder: string): string | null {
  return replaceDataFile(folder);
}

export function refuseUnlessSound(file: string): void {
  if (!existsSync(file)) throw new FolderError(`There is no file at ${file}.`);
  if (inspect(file, 'integrity_check') === 0) throw new FolderError(`${file} is empty.`);
}

/** Works on a copy of a sound file, in a scratch folder under `parent`, so that opening it migrates only the copy. */
export function withCopyOf<Result>(file: string, parent: string, work: (folder: string) => Result): Result {
  refuseUnlessSound(file);
  using scratch = draftIn(parent);
  copyDataFile(file, join(scratch.path, DATA_FILE));
  return work(scratch.path);
}

/** The folder is not touched until `approve` has returned. Gives the folder where the old file is kept. */
export function restore(file: string, folder: string, approve: (trial_folder: string) => void): string | null {
  settleReplacement(folder);
  return withCopyOf(file, folder, (trial) => {
    approve(trial);
    // Through a fresh copy, which has no log beside it to be left behind.
    const approved = join(trial, 'approved.db');
    copyDataFile(join(trial, DATA_FILE), approved);
    return replaceDataFile(folder, () => putInPlace(approved, join(folder, DATA_FILE)));
  });
}
