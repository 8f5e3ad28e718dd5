<script lang="ts">
  import type { Preview } from './import-draft.svelte.ts';
  import { particularsOf } from './member.ts';

  let { preview }: { preview: Preview } = $props();

  const MOST_PROBLEMS = 50;
  const { rows, problems, created, duplicates } = $derived(preview);
  const unshown = $derived(created + duplicates - rows.length + Math.max(0, problems.length - MOST_PROBLEMS));
</script>

<ul class="card lines" aria-label="Rows">
  {#each problems.slice(0, MOST_PROBLEMS) as problem (problem)}
    <li>
      <span class="grow small">Row {problem.row}: {problem.detail}</span>
      <span class="badge" data-tone="warning">Left out</span>
    </li>
  {/each}
  {#each rows as row (row.row)}
    <li>
      <span class="grow words">
        <strong class="clip">{row.name}</strong>
        <span class="small muted clip">{particularsOf(row)}</span>
      </span>
      <span class="badge" data-tone={row.is_duplicate ? 'quiet' : 'accent'}>
        {row.is_duplicate ? 'Duplicate' : 'New'}
      </span>
    </li>
  {/each}
  {#if unshown > 0}<li class="muted">And {unshown} more</li>{/if}
</ul>

<style>
  .words {
    display: grid;
  }
</style>
