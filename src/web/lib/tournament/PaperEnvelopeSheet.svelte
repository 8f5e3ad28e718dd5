<script lang="ts">
  import { untrack } from 'svelte';
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { Money } from '#rules/core/units.ts';

  interface Props {
    names: string[];
    /** Gives the amounts that are sealed now, since another device may record one while this is open. */
    sealed: () => Money[];
    /** Says whether the draw has been made, or taken back, since this opened. */
    isOver: () => boolean;
    format: Format;
    onpick: (amount: Money) => Promise<unknown>;
  }

  let { names, sealed, isOver, format, onpick }: Props = $props();

  const sheets = useSheets();
  // An amount that goes keeps its place, so that no other moves under the finger.
  const at_first = untrack(() => sealed());
  const amounts = $derived(new Set([...at_first, ...sealed()]));

  $effect(() => {
    if (isOver()) sheets.close();
  });
</script>

<Sheet title={t('mystery.what_was_drawn', { names })}>
  <div class="columns figures" style:--column="96px" style:--gap="var(--space-2)">
    {#each amounts as amount (amount)}
      <Button kind="soft" wide disabled={!sealed().includes(amount)} onclick={() => onpick(amount)}>
        {format.money(amount)}
      </Button>
    {/each}
  </div>
</Sheet>
