import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { copyDataFile, DATA_FILE, inspect, putInPlace } from './data-file.ts';
import { draftIn } from './drafts.ts';
import { FolderError } from './folder.ts';

/** Moves the data file out of the way, byte for byte, damaged or not. Gives its new folder, if there was a file. */
export function setAside(folder: string): string | null {
  const names = [DATA_FILE, `${DATA_FILE}-wal`, `${DATA_FILE}-shm`].filter((name) => existsSync(join(folder, name)));
  if (names.length === 0) return null;
  mkdirSync(join(folder, 'replaced'), { recursive: true, mode: 0o700 });
  const kept_in = mkdtempSync(join(folder, 'replaced', `${new Date().toISOString().slice(0, 10)}-`));
  for (const name of names) renameSync(join(folder, name), join(kept_in, name));
  return kept_in;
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
  return withCopyOf(file, folder, (trial) => {
    approve(trial);
    // Through a fresh copy, which has no log beside it to be left behind.
    const approved = join(trial, 'approved.db');
    copyDataFile(join(trial, DATA_FILE), approved);
    const kept_in = setAside(folder);
    putInPlace(approved, join(folder, DATA_FILE));
    return kept_in;
  });
}
