<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import PhonePage from '#lib/phone/PhonePage.svelte';
  import LoadingOrNotFound from '#lib/public/LoadingOrNotFound.svelte';
  import { followPublicFeed } from '#lib/public/public-feed.svelte.ts';

  const followed = followPublicFeed(() => page.params.key);
  const { feed } = $derived(followed);
  const is_scheduled = $derived(feed?.is_ready && feed.view.timing === 'scheduled');

  // A game on a later day has no clock to show, and its own page has its terms and takes sign-ups.
  $effect(() => {
    if (!feed || !is_scheduled) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- The path is resolved, and only the fragment is added.
    void goto(resolve('/game/[key]', { key: feed.public_key }) + location.hash, { replaceState: true });
  });
</script>

{#if feed?.is_ready && !is_scheduled}
  {#key feed}<PhonePage {feed} />{/key}
{:else}
  <LoadingOrNotFound {feed} />
{/if}
