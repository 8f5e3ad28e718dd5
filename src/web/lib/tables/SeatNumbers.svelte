<script lang="ts">
  import type { SeatedTable } from '#lib/desk/floor-plan.ts';

  interface Props {
    label: string;
    table: SeatedTable;
    seats: number[];
    disabled?: boolean;
    onpick: (seat: number) => unknown;
  }

  let { label, table, seats, disabled, onpick }: Props = $props();
</script>

<!-- Dealers call seats by number, so the number leads, and the first name is only a check. -->
<div role="group" aria-label={label}>
  <p class="small">{label}</p>
  {#each seats as seat (seat)}
    <button type="button" {disabled} onclick={() => onpick(seat)}>
      <strong class="figures">{seat}</strong>
      <span class="clip">{table.chairs[seat - 1]?.name.split(' ')[0] ?? 'empty'}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
    gap: 6px;
  }
  p {
    grid-column: 1 / -1;
    font-weight: 650;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    height: 52px;
    padding-inline: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    line-height: 1.15;
    text-align: center;
  }
  :disabled {
    opacity: 0.5;
  }
  strong {
    font-size: var(--text-large);
  }
  span {
    color: var(--muted);
    font-size: 0.6875rem;
  }
</style>
