<script lang="ts">
  import { page } from '$app/state';
  import LoadingOrNotFound from '#lib/public/LoadingOrNotFound.svelte';
  import { followPublicFeed } from '#lib/public/public-feed.svelte.ts';
  import BracketPage from '#lib/shootouts/BracketPage.svelte';

  const followed = followPublicFeed(() => page.params.key);
  const { feed } = $derived(followed);
</script>

{#if feed?.is_ready}
  {#key feed}<BracketPage {feed} />{/key}
{:else}
  <LoadingOrNotFound {feed} />
{/if}
