// Format, lint, types and the import rules. These tools need a newer Node than Felt asks for, so they run on Bun.
import { $ } from 'bun';

const CHECKS = [
  'svelte-kit sync',
  'prettier --check .',
  'eslint --max-warnings 0 .',
  'svelte-check --fail-on-warnings',
  'depcruise src',
];

for (const check of CHECKS) {
  const { exitCode } = await $`${process.execPath} --bun ${check.split(' ')}`.nothrow();
  if (exitCode !== 0) process.exit(exitCode);
}
