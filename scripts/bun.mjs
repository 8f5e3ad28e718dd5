// Runs the project's own Bun with these arguments, installing it first on a fresh clone.
import { bunPath } from '../bin/bun-path.mjs';
import { install, runOrExit } from './install.mjs';

install();
runOrExit(bunPath(), process.argv.slice(2));
