<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { resolve } from '$app/paths';
  import { ImportQueue } from '#lib/league/import-queue.svelte.ts';
  import UploadLine from '#lib/league/UploadLine.svelte';
  import { pageOfSeason } from '#lib/league/words.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import FileDrop from '#lib/ui/FileDrop.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { Refusal } from '#rules/refusal.ts';
  import { counted } from '#rules/wording.ts';

  const LEAGUES = resolve('/(staff)/(venue)/leagues');

  const session = useSession();
  const queue = new ImportQueue();
  const { uploads, done } = $derived(queue);
  const nights = $derived(
    uploads.flatMap(({ outcome }) => (outcome && !(outcome instanceof Refusal) ? [outcome] : [])),
  );
  const [season_id, another] = $derived([...new Set(nights.flatMap((night) => night.season_id ?? []))]);
  const fresh = $derived(nights.filter(({ is_new }) => is_new).length);
  const rest = $derived(
    [
      nights.length > fresh && `${nights.length - fresh} already here`,
      done > nights.length && `${done - nights.length} not imported`,
    ]
      .filter(Boolean)
      .join(', '),
  );

  /** A browser would leave the page to open a file that misses the card. The card's own input takes those that hit it. */
  function catchDrop(event: DragEvent): void {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (event.type === 'drop') queue.add([...(event.dataTransfer?.files ?? [])]);
  }
</script>

<svelte:window
  ondragover={catchDrop}
  ondrop={catchDrop}
  onbeforeunload={(event: Event) => done < uploads.length && event.preventDefault()}
/>

<div class="narrow stack">
  <PageTitle title="Import nights" back={LEAGUES} />
  <FileDrop
    title="Choose or drop .tdt files"
    detail="Save files of The Tournament Director, as many as you like. Their amounts are read as {session.venue
      .currency}."
    accept=".tdt"
    multiple
    is_empty={uploads.length === 0}
    onfiles={(files: File[]) => queue.add(files)}
  />
  {#if done < uploads.length}
    <label class="card stack">
      Importing {done + 1} of {uploads.length}…<progress value={done} max={uploads.length}></progress>
    </label>
  {:else if uploads.length > 0}
    <Notice
      tone={done > nights.length ? 'warning' : 'accent'}
      icon={Trophy}
      title="{counted(fresh, 'night')} imported"
      detail={rest}
    >
      {#if season_id}<Button kind="solid" href={another ? LEAGUES : pageOfSeason(season_id)}>
          See the standings
        </Button>{/if}
    </Notice>
  {/if}
  {#if uploads.length > 0}
    <ul class="card lines" aria-label="Files">
      <!-- Those that need looking at come first. -->
      {#each uploads.toSorted((a, b) => Number(b.outcome instanceof Refusal) - Number(a.outcome instanceof Refusal)) as upload (upload)}
        <li>
          <UploadLine {upload} onretry={(encoding?: string) => queue.send(Object.assign(upload, { encoding }))} />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
