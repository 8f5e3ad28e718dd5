<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { searchWords } from '#rules/core/name-matching.ts';
  import type { PreviewedName } from '#rules/past-results/reports.ts';
  import PlayerChoices from '../PlayerChoices.svelte';
  import type { ResultsDraft } from './results-draft.svelte.ts';

  interface Props {
    draft: ResultsDraft;
    listed: PreviewedName;
    /** These are all of the file's names. */
    players: readonly PreviewedName[];
  }

  let { draft, listed, players }: Props = $props();

  const MOST_FROM_FILE = 8;

  const sheets = useSheets();
  const { name, key, match, is_open, alternatives, alike_in_file, same_as } = $derived(listed);
  let search = $state(
    untrack(() => match?.name ?? same_as ?? (alternatives[0] ?? players[alike_in_file[0] ?? -1])?.name ?? ''),
  );

  function fitsSearch(other: PreviewedName): boolean {
    const [starts, words] = [searchWords(search), searchWords(other.name)];
    return starts.length > 0 && starts.every((start) => words.some((word) => word.startsWith(start)));
  }

  // A name that is a saved player's is found among those.
  const in_file = $derived(
    players
      .filter(
        (other, at) =>
          other !== listed && !other.same_as && (alike_in_file.includes(at) || (!other.match && fitsSearch(other))),
      )
      .slice(0, MOST_FROM_FILE),
  );

  function choose(who: string): void {
    void draft.setPlayer(key, who);
    sheets.close();
  }
</script>

<Sheet title={t('results_import.who_is', { name })} tall is_edited={false}>
  <Choice title={t('save_import.new_player')} chosen={!match && !is_open && !same_as} onclick={() => choose('new')} />
  <PlayerChoices
    bind:search
    has_others={in_file.length > 0}
    chosen_id={match?.player_id}
    onchoose={({ id }: { id: string }) => choose(id)}
  >
    {#each in_file as other (other.key)}
      <Choice
        title={other.name}
        detail={t('results_import.in_this_file', { count: other.nights })}
        chosen={other.name === same_as}
        onclick={() => choose(other.key)}
      />
    {/each}
  </PlayerChoices>
</Sheet>
