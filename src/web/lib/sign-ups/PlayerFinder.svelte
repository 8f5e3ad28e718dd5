<script lang="ts">
  import { connection } from '#lib/api/connection.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { describeIdentity, type PlayerProfile } from '#lib/players/player-profile.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import SearchBox from '#lib/ui/forms/SearchBox.svelte';
  import { MAX_NAME_LENGTH } from '#rules/core/limits.ts';

  interface Props {
    query?: string;
    /** These are offered until something is typed. With none, the regulars are. */
    suggested?: PlayerProfile[];
    chosen_id?: string | null;
    /** Says why a player can't be picked, if they can't. */
    whyNot?: (player: PlayerProfile) => string | undefined;
    onpick: (player: PlayerProfile) => unknown;
  }

  let { query = $bindable(''), suggested = [], chosen_id, whyNot, onpick }: Props = $props();

  const MAX_SHOWN = 30;

  const session = useSession();
  const tournament = useTournament();
  const found = fetched(() =>
    session.watch('GET /players', { query: { q: query.slice(0, MAX_NAME_LENGTH), limit: MAX_SHOWN } }),
  );
  const players = $derived.by(() => {
    if (query === '' && suggested.length > 0) return suggested;
    return connection.is_down ? tournament.regulars.find(query).slice(0, MAX_SHOWN) : (found.value?.items ?? []);
  });
</script>

<SearchBox label={t('sign_ups.find_player')} bind:value={query} />
<div class="stack" style:--gap="var(--space-2)">
  {#each players as player (player.id)}
    {const reason = $derived(whyNot?.(player))}
    <Choice
      title={player.name}
      detail={reason ?? describeIdentity({ ...player, email: null, phone: null })}
      chosen={player.id === chosen_id}
      disabled={reason !== undefined}
      onclick={() => onpick(player)}
    />
  {/each}
</div>
