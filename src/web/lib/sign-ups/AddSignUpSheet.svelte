<script lang="ts">
  import type { PlayerProfile } from '#lib/players/player-profile.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { visibleText } from '#rules/core/typed-text.ts';
  import PlayerFinder from './PlayerFinder.svelte';
  import { useSignUps } from './sign-up-list.svelte.ts';

  const tournament = useTournament();
  const list = useSignUps();
  let query = $state('');
  const name = $derived(visibleText(query));

  function whyNot({ id }: PlayerProfile): string | undefined {
    const status = list.items.find(({ player_id }) => player_id === id)?.status;
    return status === 'in' || status === 'waiting' ? t('sign_ups.status', { status }) : undefined;
  }

  /** The sheet stays open for the next name. */
  function add(who: { player_id: string } | { name: string }, detail: string): void {
    query = '';
    void tournament.sendWithUndo('sign-up/add', who, { detail });
  }
</script>

<Sheet title={t('sign_ups.add_title')} tall>
  <PlayerFinder {whyNot} onpick={(player) => add({ player_id: player.id }, player.name)} bind:query />
  {#if name}
    <div><Choice mark="+" title={name} detail={t('sign_ups.add_name')} onclick={() => add({ name }, name)} /></div>
  {/if}
</Sheet>
