<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import type { SeasonView } from '#lib/leagues/season.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import NewFinalForm from './NewFinalForm.svelte';

  let { season: opened_on }: { season: SeasonView } = $props();

  const session = useSession();
  const templates = fetched(() => session.read('GET /templates'));
  const business_day = fetched(() => session.read('GET /venue/business-day'));
  // The preview follows a night that ends while the sheet is open, since the box invites by the standings of that moment.
  const latest = fetched(() => session.watch('GET /seasons/{id}', { id: opened_on.id }));
</script>

<Sheet title={t('final.set_up')} tall>
  {#if templates.value && business_day.value}
    <NewFinalForm
      season={latest.value ?? opened_on}
      templates={templates.value.items.filter(({ config }) => !config.flights)}
      business_day={business_day.value}
    />
  {:else}
    <Skeleton heights={[400]} />
  {/if}
</Sheet>
