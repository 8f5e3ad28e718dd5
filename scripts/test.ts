// Runs one suite (unit, browser, install, cluster, corpus DIR), or unit and browser, and closes with one line of totals.
import { $ } from 'bun';
import { resolve } from 'node:path';
import { findBrowser } from './find-browser.ts';

const bun = process.execPath;
const totals = { passed: 0, failed: 0, skipped: 0 };
let all_exited_well = true;

/** Shows a runner's output as it comes, and adds its closing counts to the totals. */
async function run(command: string[], env: Record<string, string> = {}): Promise<void> {
  const child = Bun.spawn(command, { stdout: 'pipe', stderr: 'pipe', env: { ...process.env, NO_COLOR: '1', ...env } });
  let text = '';
  const relay = async (stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<void> => {
    for await (const chunk of stream.pipeThrough(new TextDecoderStream())) {
      process.stdout.write(chunk);
      text += chunk;
    }
  };
  await Promise.all([relay(child.stdout), relay(child.stderr)]);
  const count = (word: string): number =>
    Number([...text.matchAll(RegExp(`^ *(\\d+) ${word}`, 'gm'))].at(-1)?.[1] ?? 0);
  totals.passed += count('pass');
  totals.failed += count('fail');
  totals.skipped += count('skip');
  if ((await child.exited) !== 0) all_exited_well = false;
}

const [suite, ...rest] = process.argv.slice(2);
if (suite !== undefined && !['unit', 'browser', 'install', 'cluster', 'corpus'].includes(suite)) {
  throw new Error(`There is no suite "${suite}". Use unit, browser, install, cluster or corpus.`);
}
await $`${bun} scripts/build.ts`;

if (suite === 'corpus') {
  if (!rest[0]) throw new Error('Name the folder of real data: npm run test:corpus -- DIR');
  const CORPUS = resolve(process.env.INIT_CWD ?? '.', rest[0]);
  await run([bun, 'test', '--timeout=60000', './tests/corpus'], { CORPUS });
}
if (suite === 'cluster') await run([bun, 'test', '--timeout=180000', './tests/cluster', ...rest]);
if (suite === 'install') await run([bun, 'test', '--timeout=600000', './tests/install']);
if (suite === 'unit' || suite === undefined) {
  const paths = rest.length > 0 ? rest : ['./src', './tests/api', './tests/cli', './tests/crash', './tests/simulation'];
  await run([bun, 'test', '--timeout=60000', ...paths]);
}
if (suite === 'browser' || suite === undefined) {
  const playwright = ['node', 'node_modules/@playwright/test/cli.js', 'test'];
  const env = { CHROMIUM: await findBrowser() };
  // A test that compares two screens' clocks has the cores to itself.
  const rounds = rest.length > 0 ? [rest] : [['--grep-invert=@alone'], ['--grep=@alone']];
  for (const flags of rounds) await run([...playwright, ...flags], env);
}

console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exit(all_exited_well ? 0 : 1);
