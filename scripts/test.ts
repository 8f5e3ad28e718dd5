// Runs one suite, or unit, system and browser, and closes with one line of totals.
import { $ } from 'bun';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { findBrowser } from './find-browser.ts';

const EXECUTABLE = 'dist/felt-under-test';
const SUITES = ['unit', 'system', 'browser', 'install', 'cluster', 'engines', 'corpus'];
const UNIT = ['./src', './tests/api'];
const SYSTEM = ['./tests/cli', './tests/crash', './tests/simulation'];
// One more process than cores fills the time in which a test waits. Each process loads Felt once for all its files.
const PARALLEL_FLAGS = [`--parallel=${availableParallelism() + 1}`, '--no-isolate'];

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
if (suite !== undefined && !SUITES.includes(suite)) {
  throw new Error(`There is no suite "${suite}". The suites are ${SUITES.join(', ')}.`);
}
// The unit and API tests run from the source, so they need not wait for a build.
const is_from_source = suite === 'unit' && rest.every((path) => /^(\.\/)?(src|tests\/api)\b/.test(path));
if (!is_from_source) {
  await $`${bun} scripts/build.ts`;
  const is_stale =
    !(await Bun.file(EXECUTABLE).exists()) ||
    Bun.file(EXECUTABLE).lastModified < Bun.file('dist/sources.sha256').lastModified;
  if (is_stale) await $`${bun} scripts/build.ts --compile --outfile=${EXECUTABLE}`.quiet();
}

if (suite === 'corpus') {
  if (!rest[0]) throw new Error('Name the folder of real data: npm run test:corpus -- DIR');
  const CORPUS = resolve(process.env.INIT_CWD ?? '.', rest[0]);
  await run([bun, 'test', '--timeout=60000', './tests/corpus'], { CORPUS });
}
if (suite === 'cluster') await run([bun, 'test', '--timeout=180000', ...PARALLEL_FLAGS, './tests/cluster', ...rest]);
if (suite === 'engines')
  await run([bun, 'test', '--timeout=120000', ...PARALLEL_FLAGS, ...(rest.length > 0 ? rest : ['./tests/engines'])]);
if (suite === 'install') await run([bun, 'test', '--timeout=600000', ...PARALLEL_FLAGS, './tests/install']);
if (suite === 'unit' || suite === 'system' || suite === undefined) {
  const whole = suite === undefined ? [...SYSTEM, ...UNIT] : { unit: UNIT, system: SYSTEM }[suite];
  await run([bun, 'test', '--timeout=60000', ...PARALLEL_FLAGS, ...(rest.length > 0 ? rest : whole)]);
}
if (suite === 'browser' || suite === undefined) {
  const playwright = ['node', 'node_modules/@playwright/test/cli.js', 'test'];
  const CHROMIUM = await findBrowser();
  const env = { CHROMIUM, HEADLESS_SHELL: process.env.CHROMIUM || (Bun.which('chromium-headless-shell') ?? CHROMIUM) };
  // A test that compares two screens' clocks has the cores to itself.
  const rounds = rest.length > 0 ? [rest] : [['--grep-invert=@alone'], ['--grep=@alone']];
  for (const flags of rounds) await run([...playwright, ...flags], env);
}

console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exit(all_exited_well ? 0 : 1);
