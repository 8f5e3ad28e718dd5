<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';
  import type { RemovedName } from '#rules/views/sign-ups/removed-names.ts';
  import EraseNameSheet from './EraseNameSheet.svelte';

  const session = useSession();
  const tournament = useTournament();
  let query = $state('');
  let chosen: RemovedName | null = $state.raw(null);
  const found = fetched(() =>
    session.read('GET /tournaments/{id}/sign-ups/removed', {
      id: tournament.id,
      query: { q: query.slice(0, MAX_NAME_LENGTH) },
    }),
  );
</script>

{#if chosen}
  <EraseNameSheet id={chosen.id} name={chosen.name} onback={() => (chosen = null)} />
{:else}
  <Sheet title={t('sign_ups.erase_removed')} tall>
    <SearchBox label={t('ui.search_by_name')} bind:value={query} />
    <div class="lines">
      {#each found.value?.items ?? [] as removed (removed.id)}
        <MenuLine
          icon={Eraser}
          title={removed.name}
          detail={tournament.format.date(removed.at_ms)}
          onclick={() => (chosen = removed)}
        />
      {/each}
    </div>
    {#if found.value?.items.length === 0}<p class="muted">{t('sign_ups.no_removed_names')}</p>{/if}
  </Sheet>
{/if}
