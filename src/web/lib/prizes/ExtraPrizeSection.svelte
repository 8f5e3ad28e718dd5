<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { MAX_EXTRA_PRIZES, MAX_PLAYERS } from '#rules/core/limits.ts';
  import type { ExtraPrize } from '#rules/prizes/extra-prize.ts';

  let { prizes = $bindable() }: { prizes: ExtraPrize[] } = $props();

  function add(): void {
    const place = Math.min(MAX_PLAYERS, Math.max(0, ...prizes.map((prize) => prize.place)) + 1);
    prizes.push({ place, name: place === 1 ? t('extra_prizes.usual_name') : '' });
  }
</script>

<Collapsible title={t('extra_prizes.title')} status={prizes.map(({ name }) => name).join(' · ') || t('ui.none')}>
  <p class="small muted">{t('extra_prizes.explanation')}</p>
  {#each prizes as prize, index (prize)}
    <div class="prize" role="group" aria-label={t('ordinal', { place: prize.place })}>
      <ParsedField
        label={t('extra_prizes.place')}
        parser={wholeNumber(1, MAX_PLAYERS)}
        fault={prizes.findIndex(({ place }) => place === prize.place) < index ? t('extra_prizes.place_taken') : ''}
        bind:value={prize.place}
      />
      <TextField label={t('extra_prizes.name')} bind:value={() => prize.name, (name) => (prize.name = name ?? '')} />
      <Button kind="bare" icon={Trash} label={t('extra_prizes.remove')} onclick={() => prizes.splice(index, 1)} />
    </div>
  {/each}
  <Button icon={Plus} disabled={prizes.length >= MAX_EXTRA_PRIZES} onclick={add}>{t('extra_prizes.add')}</Button>
</Collapsible>

<style>
  .prize {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
