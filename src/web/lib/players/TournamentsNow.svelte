<script lang="ts">
  import Spade from '@lucide/svelte/icons/spade';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { goto } from '$app/navigation';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';

  let { player }: { player: ReplyTo<'GET /players/{id}'> } = $props();

  const session = useSession();
  const shown = $derived(player.on_now.filter(({ standing }) => standing !== 'may_buy_in' || session.may('cashier')));

  function open(tournament: { id: string }, state: App.PageState): Promise<void> {
    return goto(pageOf(tournament, '/players'), { state });
  }
</script>

{#if shown.length > 0}
  <section class="card lines" aria-label={t('profile.on_now')}>
    {#each shown as { id, name, standing } (id)}
      {#if standing === 'may_buy_in'}
        <MenuLine
          icon={UserPlus}
          title={t('profile.buy_in')}
          detail={name}
          onclick={() => open({ id }, { buy_in_id: player.id })}
        />
      {:else}
        <MenuLine
          icon={Spade}
          title={t(`profile.standing.${standing}`)}
          detail={name}
          onclick={() => open({ id }, { shown_player_id: player.id })}
        />
      {/if}
    {/each}
  </section>
{/if}
