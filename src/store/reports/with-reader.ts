import { join } from 'node:path';
import { DATA_FILE, openToRead } from '../files/data-file.ts';
import { ReportReader } from './report-reader.ts';

/**
 * Lets `work` read a folder's data file as it stands at one instant, on a read-only connection of its own. That is closed
 * afterwards, since an open one would keep the log from being emptied after an erasure, and a clean stop from sealing the file.
 */
export function withReportReader<Result>(folder: string, work: (reader: ReportReader) => Result): Result {
  using db = openToRead(join(folder, DATA_FILE));
  return db.transaction(() => work(new ReportReader(db))).deferred();
}
