<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { saveFile } from '#lib/ui/save-file.ts';
  import MainBoxLink from './MainBoxLink.svelte';

  const MOST_SHOWN = 200;

  const session = useSession();
  const box = fetched(() => session.read('GET /box'));
  const unsent = fetched(async () => (session.may('admin') ? session.read('GET /unsent-actions') : null));
</script>

<MainBoxLink address={box.value?.main_address ?? null} />
{#if unsent.value}
  {const { items } = $derived(unsent.value)}
  <h2 class="eyebrow">Not copied</h2>
  <div class="card lines">
    {#each items.slice(0, MOST_SHOWN) as { position, at_ms, tournament, operator, text } (position)}
      <div>
        <p class="grow wrap">
          {text}
          <span class="small muted">
            {[session.format.time(at_ms), tournament, operator].filter(Boolean).join(' · ')}
          </span>
        </p>
      </div>
    {:else}
      <div>Nothing. The main box has all that this one recorded.</div>
    {/each}
  </div>
  {#if items.length > 0}
    <Button icon={Download} onclick={() => saveFile('/unsent-actions')}>Save all {items.length} as a file</Button>
  {/if}
{/if}

<style>
  p {
    padding-block: var(--space-2);
  }
  span {
    display: block;
  }
</style>
