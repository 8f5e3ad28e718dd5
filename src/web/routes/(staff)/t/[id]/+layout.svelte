<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { untrack, type Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { Speaker } from '#lib/clock/speaker.svelte.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { t } from '#lib/text/staff.ts';
  import { StaffFeed } from '#lib/tournament/staff-feed.svelte.ts';
  import TournamentShell from '#lib/shell/TournamentShell.svelte';
  import { useDevice } from '#lib/device.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { holdWakeLock } from '../../../../../tv/wake-lock.ts';

  let { children }: { children: Snippet } = $props();

  const session = useSession();
  const toasts = useToasts();
  const { sound } = useDevice();
  const speaker = new Speaker();

  const id = $derived(page.params.id ?? '');
  let feed: StaffFeed | undefined = $state.raw();

  $effect(() => {
    const opened = (feed = new StaffFeed(id, session, toasts, speaker));
    return () => opened.close();
  });
  $effect(() => {
    if (feed?.socket.is_offline) untrack(() => feed?.goOffline());
  });

  // A night from a spreadsheet has no clock, tables or money, so it has a page of its own.
  const is_past_night = $derived(Boolean(feed?.view?.past_night));
  $effect(() => {
    if (is_past_night) void goto(resolve('/(staff)/(venue)/past/[id]', { id }), { replace: true });
  });

  // A phone that has locked itself plays no cues, and makes the TD wait at every bust.
  const is_over = $derived(feed?.view?.status === 'completed' || feed?.view?.status === 'cancelled');
  $effect(() => (is_over ? undefined : holdWakeLock()));
</script>

<svelte:document onvisibilitychange={() => document.hidden && feed?.keepView()} />
<svelte:window onclick={() => speaker.setOn(sound.value === 'on')} />

{#if feed?.view && !is_past_night}
  {#key feed}<TournamentShell {feed}>{@render children()}</TournamentShell>{/key}
{:else}
  <main class="stack">
    {#if feed?.is_missing}
      <EmptyState icon={SearchX} title={t('tournament.not_found')} detail={t('tournament.link_from_another_box')}>
        <Button kind="solid" href={resolve('/(staff)/(venue)')}>{t('shell.all_tournaments')}</Button>
      </EmptyState>
    {:else}
      <OfflineNotice is_offline={feed?.socket.is_offline} />
      {#if feed?.socket.is_offline}<Button href={resolve('/(staff)/(venue)')}>{t('shell.all_tournaments')}</Button>{/if}
      <Skeleton heights={[52, 320, 80, 80]} />
    {/if}
  </main>
{/if}

<style>
  main {
    padding: var(--space-3);
  }
</style>
