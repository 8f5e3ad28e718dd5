<script lang="ts">
  import { send, type ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { t } from '#lib/text/club.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import StatisticsPanel from './StatisticsPanel.svelte';
  import { queryOf } from './statistics.ts';

  let { key, page }: { key: string; page: ReplyTo<'GET /me/{key}'> } = $props();

  let period = $state('');
  // The page is a new object whenever anything on it has changed, and the statistics are then read again.
  const statistics = fetched(async () => {
    if (page.tournaments.length < 2) return null;
    const reply = await send('GET /me/{key}/statistics', { key, query: queryOf(period) });
    return reply instanceof Refusal ? null : reply;
  });
</script>

<!-- A first night's result is on the page already. -->
{#if page.tournaments.length > 1 && statistics.value && statistics.value.all_nights > 1}
  <h2 class="eyebrow">{t('statistics.yours')}</h2>
  <StatisticsPanel statistics={statistics.value} venue={page.venue} bind:period />
{/if}
