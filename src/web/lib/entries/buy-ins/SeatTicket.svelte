<script lang="ts">
  import ReceiptText from '@lucide/svelte/icons/receipt-text';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { dueNow } from '#lib/money/balances.ts';
  import { watchFieldAccounts } from '#lib/money/field-accounts.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import DrawSheet from '#lib/seating/draws/DrawSheet.svelte';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { ActionPart } from '#rules/commands/command.ts';
  import { hasOptionalBounty } from '#rules/money/fee-as-sold.ts';
  import type { PlayerRow } from '#rules/views/entries/player-rows.ts';
  import { describeStatus } from '#lib/tournament/player-status.ts';

  interface Props {
    player: PlayerRow;
    /** This is the action that sold the entry. It is not known if the sale had to wait. */
    action_id?: string;
    /** The action may have bought in several players, and Undo is for this one alone. */
    part?: ActionPart;
    onchange: () => void;
    onreceipt: () => void;
  }

  let { player, action_id, part, onchange, onreceipt }: Props = $props();

  const tournament = useTournament();
  const session = useSession();
  const sheets = useSheets();
  const accountOf = watchFieldAccounts();
  /** Their account also has dues and other nights, but it is not known while the box is out of reach. */
  const owed = $derived(Math.max(accountOf(player.player_id).owed, -dueNow(player)));
  const pending_note = $derived(tournament.pending.noteOf(player.player_id));
  const is_waiting = $derived(player.status === 'waiting');
  const { status, planned_moves, config, side_pots, shootout } = $derived(tournament.view);
  const is_in_the_draw = $derived(shootout?.is_drawn === false);
  /** These are the things that the player could have gone without. */
  const extras = $derived([
    ...(hasOptionalBounty(config, 'buy_in')
      ? [t('door.ticket_bounty', { has_one: player.bounty > 0, amount: tournament.format.money(player.bounty) })]
      : []),
    ...side_pots.filter(({ player_ids }) => player_ids.includes(player.player_id)).map(({ name }) => name),
  ]);
  // Before the start more players are on their way, and Start offers to even the tables.
  const short_table = $derived(
    status === 'running' && !pending_note && planned_moves.some(({ to_table_id }) => to_table_id === player.table_id)
      ? tournament.floor.table(player.table_id)
      : undefined,
  );
</script>

<!-- The TD reads this out to the player who has just paid. -->
<div
  class="ticket row"
  data-tone={(is_waiting && !is_in_the_draw) || pending_note || short_table ? 'warning' : 'accent'}
>
  <p role="status">
    <span class="clip">{player.name}</span>
    <strong class="toned">{pending_note ?? describeStatus(player, tournament.floor)}</strong>
    <span class="small figures">
      {pending_note
        ? t('entries.buy_in.seat_follows')
        : [
            t('entries.chip_count', { chips: tournament.format.number(player.chips_bought) }),
            owed > 0 && t('money.owes_amount', { amount: tournament.format.money(owed) }),
          ]
            .filter(Boolean)
            .join(' · ')}
    </span>
    {#if extras.length > 0 && !pending_note}<span class="small wrap">{extras.join(' · ')}</span>{/if}
    {#if short_table}
      <span>
        {t('seating.ticket.short_table', { players: short_table.players.length, count: planned_moves.length })}
      </span>
    {/if}
  </p>
  <div class="row grow">
    {#if pending_note}
      <Button wide onclick={() => session.showOutbox()}>{t('outbox.review')}</Button>
    {:else if !is_waiting && tournament.may_act}
      <Button wide onclick={onchange}>{t('entries.buy_in.change_seat')}</Button>
    {:else if tournament.may_act && !tournament.view.is_at_cap && !shootout}
      <Button kind="solid" wide onclick={() => tournament.sendWithUndo('open-table', {})}>
        {t('seating.open_a_table')}
      </Button>
    {/if}
    {#if action_id && session.receipts.mode !== 'off'}<Button
        icon={ReceiptText}
        label={t('entries.buy_in.receipt')}
        onclick={onreceipt}
      />{/if}
    {#if action_id}<Button
        icon={Undo2}
        label={t('entries.buy_in.undo')}
        onclick={() => tournament.undo(action_id, part)}
      />{/if}
  </div>
  {#if short_table && tournament.may_run}
    <div class="row even-out">
      <Button kind="solid" wide onclick={() => sheets.open(DrawSheet, { draw: 'even' })}>
        {t('seating.even_out')}
      </Button>
    </div>
  {/if}
</div>

<style>
  .ticket {
    flex-wrap: wrap;
    padding: var(--space-3);
    border: 1px solid var(--rim);
    border-radius: var(--radius-large);
    background: var(--wash);
  }
  p {
    display: grid;
    flex: 100 1 220px;
  }
  .grow {
    flex-basis: auto;
  }
  .even-out {
    flex-basis: 100%;
  }
  strong {
    font-size: var(--text-title);
    letter-spacing: -0.02em;
    line-height: 1.15;
  }
</style>
