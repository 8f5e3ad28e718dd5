<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import MissedHandButton from '#lib/penalties/MissedHandButton.svelte';
  import { countdownOf } from '#lib/penalties/penalty-countdowns.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import BustSheet from '#lib/entries/busts/BustSheet.svelte';
  import PlayerSheet from './PlayerSheet.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { pageClass } from '#lib/ui/page-class.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';

  let { player, ondeselect }: { player: PlayerRow; ondeselect: () => void } = $props();

  const tournament = useTournament();
  const sheets = useSheets();
  const penalty_left = $derived(countdownOf(tournament, player.player_id));

  function bust(): void {
    sheets.open(BustSheet, { player });
    ondeselect();
  }

  function more(): void {
    sheets.open(PlayerSheet, { player_id: player.player_id });
    ondeselect();
  }
</script>

<div class={['held row', { has_penalty: penalty_left }]} {@attach pageClass('has-selected-player')}>
  {#if penalty_left}
    <div class="penalty row" data-tone="warning">
      <span class="grow small toned figures">{t('penalties.left', { left: penalty_left })}</span>
      <MissedHandButton player_id={player.player_id} />
    </div>
  {/if}
  <p class="grow" role="status">
    <strong class="clip">{player.name}</strong>
    <span class={['small', player.locked ? 'toned' : 'muted']} data-tone="warning">
      {player.locked ? t('seating.locked_but_movable') : t('seating.tap_to_move')}
    </span>
  </p>
  {#if tournament.may_bust}<Button kind="solid" onclick={bust}>{t('shell.bust')}</Button>{/if}
  <Button icon={Ellipsis} label={t('seating.more_for_player', { name: player.name })} onclick={more} />
  <Button icon={X} label={t('seating.put_back')} onclick={ondeselect} />
</div>

<style>
  .held {
    position: fixed;
    z-index: 3;
    inset: auto var(--space-2) calc(var(--bars-height) + 6px) calc(var(--sidebar-width) + var(--space-2));
    margin-inline: env(safe-area-inset-left) env(safe-area-inset-right);
    padding: var(--space-3);
    border: 1px solid var(--accent);
    border-radius: var(--radius-large);
    background: var(--wash);
    box-shadow: var(--shadow);
  }
  .has_penalty {
    flex-wrap: wrap;
  }
  .penalty {
    width: 100%;
    font-weight: 650;
  }
  p {
    display: grid;
    line-height: 1.2;
  }
</style>
