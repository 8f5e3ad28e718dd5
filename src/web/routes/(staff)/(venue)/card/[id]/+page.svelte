<script lang="ts">
  import Spade from '@lucide/svelte/icons/spade';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { fetchedPlayer } from '#lib/players/fetched-player.ts';
  import { pageOfProfile } from '#lib/players/player-profile.ts';
  import PlayerLoadError from '#lib/players/PlayerLoadError.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';

  const session = useSession();
  const found = fetchedPlayer(() => page.params.id ?? '');
  const lobby = fetched(() => session.watch('GET /tournaments'));
  const player = $derived(found.value instanceof Refusal ? undefined : found.value);
  const open = $derived(lobby.value?.items.filter(({ timing }) => timing === 'now'));

  function buyInTo(tournament: { id: string }): Promise<void> {
    return goto(pageOf(tournament, '/players'), { replace: true, state: { buy_in_id: player?.id } });
  }

  $effect(() => {
    if (!player || !open) return;
    const [only, other] = open;
    if (!session.may('cashier') || player.state === 'erased') void goto(pageOfProfile(player), { replace: true });
    else if (only && !other) void buyInTo(only);
  });
</script>

<div class="narrow stack">
  <PageTitle title={player?.name ?? t('player_cards.player_card')} back={resolve('/(staff)/(venue)')} />
  {#if found.value instanceof Refusal}
    <PlayerLoadError refusal={found.value} onretry={found.reload} />
  {:else if !player || !open || open.length === 1}
    <Skeleton heights={[120]} />
  {:else if open.length === 0}
    <EmptyState
      icon={Spade}
      title={t('player_cards.no_tournament_is_open')}
      detail={t('player_cards.create_and_rescan')}
    >
      <Button href={pageOfProfile(player)}>{t('player_cards.see_their_record')}</Button>
    </EmptyState>
  {:else}
    <ChoiceGroup label={t('player_cards.buy_in_to_which_tournament')} across={1}>
      {#each open as tournament (tournament.id)}
        <Choice
          title={tournament.name}
          detail={t('player_cards.players_so_far', { count: tournament.field_size })}
          onclick={() => buyInTo(tournament)}
        />
      {/each}
    </ChoiceGroup>
  {/if}
</div>
