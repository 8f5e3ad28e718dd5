// Fits forecasts of the finish on half of the real nights in a folder, and prints their errors on the other half.
import { resolve } from 'node:path';
import type { RecordedNight } from './finish-forecast/nights.ts';
import { study } from './finish-forecast/study.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of real data: npm run fit-finish -- DIR');
const file = Bun.file(resolve(process.env.INIT_CWD ?? '.', folder, 'league-nights.json'));
const { nights, constants, errors, comparisons, overruns } = study((await file.json()) as RecordedNight[]);

console.log({ nights, constants });
console.table([['When', 'Forecast', 'Median', 'Of the night', 'Bias', '90th percentile'], ...errors]);
console.table([['When', 'Busts against no busts', 'Busts against the 3% rule'], ...comparisons]);
console.table([['Forecast made at', 'Ended later', 'Over 30 minutes later', 'Over an hour later'], ...overruns]);
