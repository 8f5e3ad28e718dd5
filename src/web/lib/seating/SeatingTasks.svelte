<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Scale from '@lucide/svelte/icons/scale';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Split from '@lucide/svelte/icons/split';
  import ShootoutTasks from '#lib/shootouts/staff/ShootoutTasks.svelte';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { sentences, message } from '#rules/core/message.ts';
  import BalanceSteps from '#lib/seating/balancing/BalanceSteps.svelte';
  import { breakTable } from '#lib/seating/draws/break-table.ts';
  import DrawSheet from '#lib/seating/draws/DrawSheet.svelte';
  import SeatingWarnings from './SeatingWarnings.svelte';
  import WaitingPlayers from './WaitingPlayers.svelte';

  /** A card is offering this job, and a notice for it would only compete with that. */
  let { job_on_card }: { job_on_card: string | undefined } = $props();

  const tournament = useTournament();
  const sheets = useSheets();

  const { floor, view } = $derived(tournament);
  const balance = $derived(view.players_needed > 0 || view.balance?.kind === job_on_card ? null : view.balance);
  const has_spare_table = $derived(view.tables_needed !== null && view.tables_needed < floor.tables.length);
  const is_table_asked = $derived(
    view.table_links.some(({ table_id }) => view.due_move?.asked_table_ids.includes(table_id)),
  );
  const named_mover = $derived(floor.player(view.due_move?.mover?.player_id));
  const halted = $derived(view.halted_table_ids.map((id) => floor.tableName(id)));
  const halt = $derived(halted.length > 0 && message('seating.task.halt', { tables: halted }));

  /** A line must not end at "Table", and leave the number that matters alone on the next. */
  function unbreakable(name: string): string {
    return name.replace(/ (?=\d+$)/, '\u00a0');
  }
</script>

<!-- These notices show the next task with the seating, if there is one. -->
{#if view.shootout}
  <ShootoutTasks shootout={view.shootout} />
{:else if floor.waiting.length > 0}
  <Notice
    tone="warning"
    icon={Hourglass}
    title={t('seating.task.waiting', { count: floor.waiting.length })}
    detail={view.is_at_cap ? t('seating.task.at_cap') : undefined}
  >
    {#snippet steps()}<WaitingPlayers queue={floor.waiting} />{/snippet}
    {#if tournament.may_run && !view.is_at_cap}<Button
        kind="solid"
        onclick={() => tournament.sendWithUndo('open-table', {})}
      >
        {t('seating.open_a_table')}
      </Button>{/if}
  </Notice>
{/if}

{#if balance?.kind === 'move' && view.status === 'registering' && !has_spare_table}
  <Notice
    tone="quiet"
    icon={Scale}
    title={t('seating.task.uneven')}
    detail={t('seating.task.even_hint', { count: view.planned_moves.length })}
  >
    {#if tournament.may_run}<Button onclick={() => sheets.open(DrawSheet, { draw: 'even' })}>
        {t('seating.even_out')}
      </Button>{/if}
  </Notice>
{:else if balance?.kind === 'move' && !has_spare_table}
  {const from = $derived(floor.table(balance.from_table_id))}
  {const to = $derived(floor.table(balance.to_table_id))}
  {const more = $derived(view.planned_moves.length - 1)}
  {#if from && to}
    <Notice
      tone="warning"
      icon={Scale}
      title={t('seating.task.move', { from: unbreakable(from.name), to: unbreakable(to.name) })}
      detail={textOf(
        sentences(
          message('seating.task.table_sizes', { from: from.players.length, to: to.players.length }),
          more > 0 && message('seating.task.more_moves', { count: more }),
          halt,
          is_table_asked && message('seating.task.tables_asked'),
          named_mover && message('seating.task.tables_told', { name: named_mover.name }),
        ),
      )}
    >
      {#snippet steps()}
        {#if tournament.may_run && more > 0}
          <Button kind="solid" onclick={() => sheets.open(DrawSheet, { draw: 'even' })}>
            {t('seating.make_all_moves', { count: more + 1 })}
          </Button>
        {/if}
        {#if tournament.may_run}{#key from.id + to.id}<BalanceSteps {from} {to} />{/key}{/if}
      {/snippet}
    </Notice>
  {/if}
{:else if has_spare_table && view.players_needed === 0}
  <Notice
    tone="quiet"
    icon={Shuffle}
    title={t('seating.task.field_fits', { count: view.tables_needed ?? 1 })}
    detail={t('seating.task.redraw_hint')}
  >
    {#if tournament.may_run}<Button onclick={() => sheets.open(DrawSheet, { draw: 'fewest_tables' })}>
        {t('seating.redraw')}
      </Button>{/if}
  </Notice>
{:else if balance?.kind === 'break'}
  {const table = $derived(floor.table(balance.table_id))}
  {#if table}
    <Notice
      tone="warning"
      icon={Split}
      title={t('seating.task.break', { table: table.name })}
      detail={textOf(
        sentences(
          view.is_final_table_next
            ? message('seating.task.makes_final_table')
            : message('seating.task.everyone_fits', { count: floor.tables.length - 1 }),
          halt,
        ),
      )}
    >
      {#if tournament.may_run}<Button kind="solid" onclick={() => breakTable(table, tournament, sheets)}>
          {t('seating.break')}
        </Button>{/if}
    </Notice>
  {/if}
{/if}

<SeatingWarnings />
