<script lang="ts">
  import { resolve } from '$app/paths';
  import { send } from '#lib/api/send.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import StandingsTable from '#lib/leagues/StandingsTable.svelte';
  import { polled } from '#lib/public/polled.svelte.ts';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { RESULTS_REFRESH_MS } from './refresh.ts';

  let { key, venue }: { key: string; venue: PublicVenue } = $props();

  const { player_id } = useDevice();
  const found = polled(() => send('GET /club/{key}/standings', { key }), RESULTS_REFRESH_MS);
  const seasons = $derived(found.value instanceof Refusal ? [] : (found.value?.items ?? []));
</script>

{#each seasons as { league_name, name, public_key, night_count, rules, carrier_ids, champions, ...table } (public_key)}
  <section class="stack" aria-label="{league_name} · {name}">
    <h2 class="eyebrow wrap">{league_name} · {name}</h2>
    <StandingsTable {table} {rules} {carrier_ids} {champions} locale={venue.locale} own_id={player_id.value} />
    <Button href={resolve('/standings/[key]', { key: public_key })}>
      {t('club.whole_table', { nights: night_count })}
    </Button>
  </section>
{/each}
