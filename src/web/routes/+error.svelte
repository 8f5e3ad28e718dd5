<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import { page } from '$app/state';
  import { connection, READ_AGAIN_MS } from '#lib/api/connection.svelte.ts';
  import { send } from '#lib/api/send.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { isOnGuestPort } from '#lib/api/guest-port.ts';
  import { repeat } from '#lib/repeat.ts';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import { Refusal } from '#rules/core/refusal.ts';

  const is_unknown = $derived(page.status === 404);
  let has_answered = $state(false);
  let was_offline = false;

  /** A drop may have cut the page's code off, and only a fresh page can load it again. */
  async function askBox(): Promise<void> {
    has_answered = !((await send('GET /ping')) instanceof Refusal);
    if (has_answered && was_offline && !is_unknown) location.reload();
    was_offline = !has_answered;
  }

  $effect(() => repeat(askBox, () => READ_AGAIN_MS));
</script>

<main class="narrow stack">
  <OfflineNotice />
  <EmptyState
    icon={Compass}
    title={is_unknown ? t('ui.no_such_page') : t('ui.page_failed')}
    detail={connection.is_down && !is_unknown ? t('offline.will_load') : t('ui.nothing_is_lost')}
  >
    <!-- These buttons load a page, which with no network would end on the browser's own error. -->
    {#if has_answered}
      {#if !isOnGuestPort()}
        <Button kind="solid" onclick={() => location.assign('/')}>{t('ui.back_to_tournaments')}</Button>
      {/if}
      {#if !is_unknown}<Button onclick={() => location.reload()}>{t('offline.reload')}</Button>{/if}
    {:else if connection.is_down}
      <Button onclick={() => history.back()}>{t('ui.back')}</Button>
    {/if}
  </EmptyState>
</main>

<style>
  main {
    padding: var(--space-4);
  }
</style>
