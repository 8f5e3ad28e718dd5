<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { t } from '#lib/text/staff.ts';
  import type { TournamentFormat } from '#rules/settings/formats.ts';

  let { formats, value = $bindable() }: { formats: TournamentFormat[]; value: TournamentFormat } = $props();

  const id = $props.id();
</script>

<div class="picker">
  <div class="row">
    <label class="grow eyebrow" for={id}>{t('formats.label')}</label>
    <span class="select">
      <select {id} bind:value>
        {#each formats as format (format)}<option value={format}>{t(`formats.name.${format}`)}</option>{/each}
      </select>
      <ChevronDown size={18} aria-hidden="true" />
    </span>
  </div>
  {#if value !== 'regular'}<p class="small muted">{t(`formats.about.${value}`)}</p>{/if}
</div>

<style>
  .picker {
    margin-top: calc(-1 * var(--space-2));
  }
  .select {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
    color: var(--accent);
  }
  select {
    min-width: 0;
    min-height: var(--target);
    padding: 0 var(--space-5) 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-align: right;
    appearance: none;
  }
  option {
    background: var(--chrome);
    color: var(--text);
  }
  .select :global(svg) {
    position: absolute;
    right: 0;
    pointer-events: none;
  }
</style>
