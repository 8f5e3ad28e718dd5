<script lang="ts">
  import { useDesk } from '#lib/desk/desk.svelte.ts';
  import { pageOf } from '#lib/desk/pages.ts';
  import Feed from '#lib/overview/Feed.svelte';
  import Button from '#lib/ui/Button.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';

  const desk = useDesk();
  const { activity } = desk.live;
</script>

<div class="narrow stack">
  <PageTitle title="Activity" back={pageOf(desk.view, '/more')} />
  <div class="card"><Feed lines={activity.lines} /></div>
  {#if activity.has_older}<Button onclick={() => activity.loadOlder()}>Show older</Button>{/if}
</div>

<style>
  .card {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
  }
</style>
