import { bunPath } from '../bin/bun-path.mjs';
import { install, runOrExit } from './install.mjs';

install();
runOrExit(bunPath(), ['scripts/build.ts']);
await import('../bin/felt.mjs');
