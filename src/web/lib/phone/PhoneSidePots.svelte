<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { sidePotFacts } from '#lib/public/side-pot-facts.ts';
  import { t } from '#lib/text/public.ts';
  import type { PublicSidePot } from '#rules/views/side-pots/side-pot-views.ts';

  let { pots, format }: { pots: PublicSidePot[]; format: Format } = $props();
</script>

<ul class="card lines" aria-label={t('side_pot.list')}>
  {#each pots as pot, index (index)}
    {const { standing, players } = $derived(sidePotFacts(pot))}
    <li>
      <div class="grow wrap">
        <p class="small muted">{pot.name}</p>
        {#if standing}<p class="toned">{standing}</p>{/if}
        {#if players}<p>{pot.state === 'won' ? t('side_pot.won_by', { players }) : players}</p>{/if}
      </div>
      <strong class="figures">{format.money(pot.total)}</strong>
    </li>
  {/each}
</ul>
