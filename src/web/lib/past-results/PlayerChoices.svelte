<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { describeIdentity } from '#lib/players/player-profile.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';

  interface Props {
    search?: string;
    chosen_id?: string;
    onchoose: (player: { id: string; name: string }) => unknown;
    /** The children are other choices, which come before the saved players. */
    children?: Snippet;
    has_others?: boolean;
  }

  let { search = $bindable(''), chosen_id, onchoose, children, has_others = false }: Props = $props();

  const session = useSession();
  const found = fetched(() => session.watch('GET /players', { query: { q: search, limit: 20 } }));
  const players = $derived(found.value?.items ?? []);
</script>

<SearchBox label={t('merge.search_by_name')} bind:value={search} />
<ChoiceGroup
  label={players.length > 0 || has_others || !found.value ? t('save_import.players') : t('merge.nobody_matches')}
  across={1}
>
  {@render children?.()}
  {#each players as player (player.id)}
    <Choice
      title={player.name}
      detail={describeIdentity(player)}
      chosen={player.id === chosen_id}
      onclick={() => onchoose(player)}
    />
  {/each}
</ChoiceGroup>
