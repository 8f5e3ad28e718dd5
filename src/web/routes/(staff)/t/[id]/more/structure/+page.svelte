<script lang="ts">
  import Coffee from '@lucide/svelte/icons/coffee';
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import { roundNumber } from '#rules/blinds/structure.ts';

  const desk = useDesk();
  const toasts = useToasts();

  const { format } = $derived(desk);
  const levels = $derived(desk.view.config.levels);
  const current = $derived(desk.clock.current_level);
  /** A jump has no undo, so it takes a second tap. */
  let picked: number | null = $state(null);

  async function jump(level: number): Promise<void> {
    const done = await desk.order('clock/jump', { level });
    if (done) toasts.show('success', done.text);
    picked = null;
  }
</script>

<div class="narrow stack">
  <PageTitle title="Structure" back={pageOf(desk.view, '/more')} />
  <ol class="card lines">
    {#each levels as level, index (index)}
      {const is_round = $derived(level.level_type === 'round')}
      <li
        class={{ past: index < current }}
        data-tone={is_round ? 'accent' : 'break'}
        aria-current={index === current ? 'step' : undefined}
      >
        <button
          type="button"
          class="row grow figures"
          disabled={!desk.may_run}
          onclick={() => (picked = picked === index ? null : index)}
        >
          <span class="number">
            {#if is_round}{roundNumber(levels, index)}{:else}<Coffee
                size={18}
                color="var(--tone)"
                aria-hidden="true"
              />{/if}
          </span>
          <span class="stakes grow">
            {#if level.level_type === 'round'}
              <strong>{format.blinds(level)}</strong>
              <span class="small muted">{format.terms(level)}</span>
            {:else}
              <strong class="toned">Break</strong>
            {/if}
            {#if level.chip_up_denomination}
              <span class="small muted">Colour up the {format.number(level.chip_up_denomination)}s</span>
            {/if}
            <span class="small muted wrap">{level.notes}</span>
          </span>
          {#if picked !== index}<span class="muted">{format.length(level.duration_seconds)}</span>{/if}
        </button>
        {#if picked === index}<Button kind="solid" onclick={() => jump(index)}>Jump here</Button>{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  ol.card {
    padding: 0;
    overflow: clip;
  }
  li {
    padding-inline: var(--space-3) var(--space-4);
  }
  button {
    gap: var(--space-3);
    min-height: var(--target);
  }
  .number {
    display: grid;
    place-items: center;
    width: 28px;
    color: var(--muted);
  }
  .stakes {
    display: grid;
    line-height: 1.25;
  }
  .past strong {
    color: var(--muted);
    font-weight: 400;
  }
  [aria-current] {
    background: var(--wash);
    box-shadow: inset 4px 0 var(--tone);
  }
</style>
