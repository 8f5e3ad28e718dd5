<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { t } from '#lib/text/table.ts';
  import type { TableMove } from '#rules/views/seating/table-moves.ts';

  let { move }: { move: TableMove } = $props();

  const { name, from, to, is_leaving, waits_a_hand } = $derived(move);
  const origin = $derived(
    from.table === to.table || is_leaving
      ? t('table.move.from_seat', { seat: from.seat })
      : t('table.move.from_table', { table: from.table }),
  );
</script>

<li class="wrap">
  <p><strong>{name}</strong> <span>{origin}</span></p>
  <p class="to row">
    <ArrowRight size={24} strokeWidth={3} aria-hidden="true" />
    <strong class="grow">{is_leaving ? t('room.table_and_seat', to) : t('table.move.to_seat_here', to)}</strong>
  </p>
  {#if waits_a_hand}<p>{t('table.move.waits_a_hand')}</p>{/if}
</li>

<style>
  li {
    flex: 1 1 14em;
    line-height: 1.25;
  }
  p:first-child strong {
    font-size: 1.125em;
  }
  span {
    display: inline-block;
  }
  .to {
    font-size: 1.5em;
  }
</style>
