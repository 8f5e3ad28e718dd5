<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import PhonePage from '#lib/phone/PhonePage.svelte';
  import LoadingOrNotFound from '#lib/public/LoadingOrNotFound.svelte';
  import { followPublicFeed } from '#lib/public/public-feed.svelte.ts';

  const followed = followPublicFeed(() => page.params.key);
  const { feed } = $derived(followed);
  const view = $derived(feed?.is_ready ? feed.view : null);
  // A final day that is still to come has its players' counts to show, and then their seats.
  const has_bags = $derived(view?.event_part === 'final' && view.players_left > 0);
  // A night is dated by its planned start until its clock has been started.
  const has_no_clock = $derived(
    view && !has_bags && view.timing !== 'now' && view.status !== 'completed' && view.date_ms === view.starts_at_ms,
  );

  // A game that is to come, was called off or was not played has a page of its own, which says so and gives its date.
  $effect(() => {
    if (!feed || !has_no_clock) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- The path is resolved, and only the fragment is added.
    void goto(resolve('/game/[key]', { key: feed.public_key }) + location.hash, { replaceState: true });
  });
</script>

{#if feed && view && !has_no_clock}
  {#key feed}<PhonePage {feed} />{/key}
{:else}
  <LoadingOrNotFound {feed} />
{/if}
