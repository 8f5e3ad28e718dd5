<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { saleTermsOf } from '#lib/money/sales.ts';
  import TopUpSheet from '#lib/money/TopUpSheet.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  /** With `override`, the lines are the sales that only an admin can still make. Otherwise they are those on offer. */
  let { player, override = false }: { player: PlayerRow; override?: boolean } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const is_playing = $derived(player.status === 'active' && tournament.is_in_play);
  const is_out = $derived(player.status === 'busted');
  const sales = $derived([
    { kind: 'rebuy', icon: RefreshCw, title: t('money.purchase_title.rebuy'), applies: is_playing || is_out },
    { kind: 're_entry', icon: LogIn, title: t('entries.menu.re_enter'), applies: is_out },
    { kind: 'add_on', icon: PackagePlus, title: t('money.purchase_title.add_on'), applies: is_playing },
  ] as const);
</script>

{#each sales as { kind, icon, title, applies } (kind)}
  {#if applies && saleTermsOf(tournament, kind, player)?.override === override}
    <MenuLine
      {icon}
      {title}
      detail={override ? t('entries.menu.needs_override') : undefined}
      onclick={() => sheets.open(TopUpSheet, { kind, player_id: player.player_id })}
    />
  {/if}
{/each}
