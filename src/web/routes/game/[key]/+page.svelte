<script lang="ts">
  import { page } from '$app/state';
  import GamePage from '#lib/club-page/GamePage.svelte';
  import LoadingOrNotFound from '#lib/public/LoadingOrNotFound.svelte';
  import { followPublicFeed } from '#lib/public/public-feed.svelte.ts';

  const followed = followPublicFeed(() => page.params.key);
  const { feed } = $derived(followed);
</script>

{#if feed?.is_ready}
  {#key feed}<GamePage {feed} />{/key}
{:else}
  <LoadingOrNotFound {feed} />
{/if}
