<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { Money } from '#rules/core/units.ts';

  interface Props {
    names: string[];
    /** Gives the amounts that are sealed now, since another device may record one while this is open. */
    sealed: () => Money[];
    format: Format;
    onpick: (amount: Money) => Promise<unknown>;
  }

  let { names, sealed, format, onpick }: Props = $props();
</script>

<Sheet title={t('mystery.what_was_drawn', { names })}>
  <div class="columns figures" style:--column="96px" style:--gap="var(--space-2)">
    {#each new Set(sealed()) as amount (amount)}
      <Button kind="soft" wide onclick={() => onpick(amount)}>{format.money(amount)}</Button>
    {/each}
  </div>
</Sheet>
