import { bunPath } from '../bin/bun-path.mjs';
import { install, runOrExit } from './install.mjs';

install();
runOrExit(bunPath(), ['scripts/build.ts']);
process.argv.splice(2, 0, 'serve');
await import('../bin/felt.mjs');
