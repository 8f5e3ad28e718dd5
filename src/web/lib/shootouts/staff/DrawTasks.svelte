<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Swords from '@lucide/svelte/icons/swords';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import PlayerNames from '#lib/player-links/PlayerNames.svelte';
  import { roundName } from '#lib/public/round-name.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import type { StaffShootout } from '#rules/views/shootouts/progress.ts';
  import { drawRound } from './draw-round.ts';

  let { shootout }: { shootout: StaffShootout } = $props();

  const NAMES_SHOWN = 5;
  const READY_SHOWN = 3;

  const tournament = useTournament();
  const sheets = useSheets();

  const { view, floor } = $derived(tournament);
  const { next_draw, ready_matches, is_heads_up } = $derived(shootout);
  const alternates = $derived(shootout.is_drawn ? floor.waiting : []);
  const may_redraw = $derived(shootout.may_draw_again && !view.is_at_cap);
  let shows_all = $state(false);

  function nameOf(id: string): string {
    const row = floor.player(id);
    return row?.numbered_name ?? row?.name ?? '';
  }
</script>

{#if alternates.length > 0}
  <Notice
    tone="warning"
    icon={Hourglass}
    title={t('seating.task.waiting', { count: alternates.length })}
    detail={t('shootouts.alternates')}
  >
    {#snippet steps()}<PlayerNames players={alternates.slice(0, NAMES_SHOWN)} />{/snippet}
    {#if tournament.may_run && may_redraw}
      <Button kind="solid" onclick={() => drawRound(tournament, sheets, true)}>{t('shootouts.draw_again')}</Button>
    {/if}
  </Notice>
{:else if next_draw}
  {const { round, players, tables } = $derived(next_draw)}
  <Notice
    tone={round === 1 ? 'quiet' : 'accent'}
    icon={Shuffle}
    title={t('shootouts.next_round', { round: roundName(shootout, round) })}
    detail={is_heads_up
      ? t('shootouts.heads_up_draw', { players, matches: players - tables, byes: 2 * tables - players })
      : t('shootouts.draw_size', { players, tables })}
  >
    {#if tournament.may_run}
      <Button kind={round === 1 ? 'plain' : 'solid'} onclick={() => drawRound(tournament, sheets)}>
        {is_heads_up && round > 1 ? t('shootouts.seat_them') : t('shootouts.draw')}
      </Button>
    {/if}
  </Notice>
{/if}

{#if ready_matches.length > 0 && alternates.length === 0 && tournament.may_run}
  <Notice
    tone="quiet"
    icon={Swords}
    title={t('shootouts.ready', { count: ready_matches.length })}
    detail={view.registration_open ? t('shootouts.closes_entry') : undefined}
  >
    {#snippet steps()}
      {#each shows_all ? ready_matches : ready_matches.slice(0, READY_SHOWN) as { player_ids, ...match }, index (`${index} ${player_ids[0]}`)}
        {const names = $derived(player_ids.map(nameOf))}
        <div class="row" {@attach settle}>
          <PlayerLink to={player_ids} class="grow wrap">{t('shootouts.pair', { names })}</PlayerLink>
          <Button
            label={t('shootouts.begin_match_of', { names })}
            onclick={() => tournament.sendWithUndo('shootout/draw', { match })}
          >
            {t('shootouts.begin')}
          </Button>
        </div>
      {/each}
      {#if !shows_all && ready_matches.length > READY_SHOWN}
        <Button kind="bare" tone="accent" onclick={() => (shows_all = true)}>{t('overview.see_all')}</Button>
      {/if}
    {/snippet}
  </Notice>
{/if}
