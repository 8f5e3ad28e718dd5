// Format, lint, types and the import rules. These tools need a newer Node than Felt asks for, so they run on Bun.
import { $ } from 'bun';

const bun = [process.execPath, '--bun'];
await $`${bun} svelte-kit sync`;
await $`${bun} prettier --check .`;
await $`${bun} eslint --max-warnings 0 .`;
await $`${bun} svelte-check --fail-on-warnings`;
await $`${bun} depcruise src`;
