// Checks the format, the lint rules, the types and the import rules. Arguments may name the checks to run. The tools
// need a newer Node than Felt asks for, so they run on Bun.
import { $ } from 'bun';
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** The slowest check comes first, so that the others run beside it. */
const CHECKS = {
  components: 'eslint --max-warnings 0',
  format: 'oxfmt --check',
  types: 'svelte-check --tsgo --fail-on-warnings',
  worker: 'tsc --noEmit --project src/web/service-worker',
  imports: 'depcruise src',
  code: 'oxlint',
  messages: 'scripts/check-messages.ts',
  cycles: 'scripts/check-cycles.ts',
  docs: 'scripts/api-tables.ts --check',
};

function isCheck(name: string): name is keyof typeof CHECKS {
  return Object.hasOwn(CHECKS, name);
}

const asked = process.argv.slice(2);
if (!asked.every(isCheck)) throw new Error(`The checks are ${Object.keys(CHECKS).join(', ')}.`);
const waiting = Object.entries(CHECKS).filter(([name]) => asked.length === 0 || asked.some((one) => one === name));

/** Each check's output is held until it ends, so that two don't mix their lines. */
async function runWaitingChecks(): Promise<void> {
  for (let check = waiting.shift(); check; check = waiting.shift()) {
    const [name, command] = check;
    const started_ms = performance.now();
    const { exitCode, stdout } = await $`${process.execPath} --bun ${command.split(' ')} 2>&1`.nothrow().quiet();
    const took_s = Math.round((performance.now() - started_ms) / 1000);
    console.log(`${name}: ${exitCode === 0 ? 'passed' : 'FAILED'} in ${took_s} s (${command})`);
    if (exitCode === 0) continue;
    console.log(stdout.toString());
    process.exitCode = 1;
  }
}

// svelte-check keeps its translation of a deleted component in this folder, and would go on checking it.
rmSync('.svelte-kit/.svelte-check', { recursive: true, force: true });
// The checks that know about types need the generated ones first.
await $`${process.execPath} --bun svelte-kit sync`;
await $`${process.execPath} scripts/message-types.ts`;
await Promise.all(Array.from({ length: availableParallelism() }, runWaitingChecks));
