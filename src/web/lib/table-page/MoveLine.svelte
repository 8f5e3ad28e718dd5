<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { t } from '#lib/text/table.ts';
  import type { TableMove } from '#rules/views/seating/table-moves.ts';

  let { move, is_brief = false }: { move: TableMove; is_brief?: boolean } = $props();

  const { name, from, to, is_leaving, waits_a_hand } = $derived(move);
  const origin = $derived(
    from.table === to.table || is_leaving
      ? t('table.move.from_seat', { seat: from.seat })
      : t('table.move.from_table', { table: from.table }),
  );
</script>

<li class={['wrap', { is_brief }]}>
  <p>
    <strong>{name}</strong>
    {#if !is_brief}<span>{origin}</span>{/if}
  </p>
  <p class="to">
    <ArrowRight size="1em" strokeWidth={3} aria-hidden="true" />
    <strong>{is_leaving ? t('room.table_and_seat', to) : t('table.move.to_seat_here', to)}</strong>
  </p>
  {#if waits_a_hand}<p class="small">{t('table.move.waits_a_hand')}</p>{/if}
</li>

<style>
  .is_brief {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-1);
    font-size: 0.875em;
  }
  span {
    display: inline-block;
  }
  .to {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  li:not(.is_brief) .to {
    font-size: 1.3em;
  }
</style>
