<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { roundName } from '#lib/public/round-name.ts';
  import { t } from '#lib/text/staff.ts';
  import { clockToggleOf } from '#lib/tournament/clock-toggle.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import ReadOutList from '#lib/ui/ReadOutList.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';

  /** The id is that of the draw, when the sheet opens straight after it. */
  let { action_id }: { action_id?: string } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { view, floor, format } = $derived(tournament);
  const { shootout } = $derived(view);
  const tables = $derived(floor.tables.filter(({ players }) => players.length > 1));
  const alone = $derived(floor.tables.flatMap(({ players }) => (players.length === 1 ? players : [])));
  const toggle = $derived(clockToggleOf(tournament));
  const can_start = $derived(
    tournament.may_run && !toggle.disabled && toggle.command !== 'clock/pause' && view.timing !== 'scheduled',
  );
</script>

<!-- The list is the seats as they stand, so it stays right whatever another device does meanwhile. -->
<Sheet title={shootout ? roundName(shootout, shootout.round) : ''}>
  {#if shootout && shootout.round > 1}
    <p>{t('shootouts.hand_out_stacks', { chips: format.number(shootout.fresh_stack) })}</p>
  {/if}
  {#each tables as { id, name, button, occupants } (id)}
    <ReadOutList title={name}>
      {#each occupants.filter((row) => row !== null) as { player_id, name, numbered_name, seat } (player_id)}
        <li>
          <PlayerLink to={player_id} class="grow wrap"><strong>{numbered_name ?? name}</strong></PlayerLink>
          {#if seat === button}<span class="small muted">{t('seating.read_out.has_button')}</span>{/if}
          <strong class="toned figures">{t('seating.seat_number', { seat: seat ?? 0 })}</strong>
        </li>
      {/each}
    </ReadOutList>
  {/each}
  {#if alone.length > 0}
    <ReadOutList title={t('shootouts.through')}>
      {#each alone as { player_id, name, numbered_name } (player_id)}
        <li><PlayerLink to={player_id} class="grow wrap"><strong>{numbered_name ?? name}</strong></PlayerLink></li>
      {/each}
    </ReadOutList>
  {/if}
  {#if floor.awaits_draw}<p class="muted">{t('bracket.not_drawn')}</p>{/if}
  {#snippet footer()}
    {#if action_id && tournament.may_run}
      <Button icon={Undo2} onclick={() => sheets.closeAfter(tournament.undo(action_id))}>{t('ui.undo')}</Button>
    {/if}
    {#if can_start}
      <Button kind="solid" wide onclick={() => sheets.closeAfter(toggle.run())}>{t('seating.read_out.start')}</Button>
    {:else}
      <Button kind="solid" wide onclick={() => sheets.close()}>{t('ui.done')}</Button>
    {/if}
  {/snippet}
</Sheet>
