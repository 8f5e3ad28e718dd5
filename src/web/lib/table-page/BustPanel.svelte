<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '#lib/text/table.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { Loser } from '#lib/table-page/state/bust-draft.svelte.ts';
  import ChipsSheet from './ChipsSheet.svelte';
  import type { TableControls } from '#lib/table-page/state/table-controls.svelte.ts';

  let { controls, current }: { controls: TableControls; current: Loser } = $props();

  const sheets = useSheets();
  const { draft, feed } = $derived(controls);
  const { hand, needs_hitman, is_trusted } = $derived(feed.view);
  const names = $derived(draft.losers.map(({ name }) => name));
  const lacks_hitman = $derived(needs_hitman && draft.losers.some(({ hitmen }) => hitmen.length === 0));

  function send(): void {
    controls.send((reporter) => reporter.bust(controls.draft));
  }

  function askStacks(): void {
    const { stacks } = draft;
    sheets.open(ChipsSheet, {
      title: t('table.stacks.title'),
      advice: t('table.stacks.advice'),
      players: () => controls.draft.ranked,
      typed: stacks,
      may_be_empty: true,
      onsend: send,
    });
  }
</script>

<!-- The last table to finish a hand begins the next, and its dealer may only then get to the bust. -->
{#if hand && hand.number > 1 && !hand.is_finished}
  <SegmentedControl
    label={t('table.bust.which_hand')}
    options={[hand.number - 1, hand.number].map((number) => [number, t('table.bust.on_hand', { hand: number })])}
    bind:value={draft.hand_number}
  />
{/if}
<div class="extras">
  {#if feed.can('rebuy')}
    <Choice
      ticks
      title={t('table.bust.wants_rebuy')}
      chosen={current.wants_rebuy}
      onclick={() => draft.wishRebuy(!current.wants_rebuy)}
    />
  {/if}
  {#if draft.can_add}
    <Button kind={draft.is_adding ? 'soft' : 'plain'} icon={Plus} onclick={() => (draft.is_adding = !draft.is_adding)}>
      {t('table.bust.another')}
    </Button>
  {/if}
</div>
<div class="send row">
  <Button onclick={() => controls.choose(null)}>{t('table.cancel')}</Button>
  <Button kind="solid" wide disabled={lacks_hitman} onclick={draft.ranked.length > 0 ? askStacks : send}>
    {draft.ranked.length > 0
      ? t('table.bust.next_stacks')
      : t(is_trusted ? 'table.bust.record' : 'table.bust.send', { names, count: names.length })}
  </Button>
</div>

<style>
  .extras {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
    gap: var(--space-2);
    font-size: 0.875em;
  }
  .send {
    --target: var(--dock-row);
  }
</style>
