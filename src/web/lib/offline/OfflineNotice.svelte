<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { connection } from '#lib/api/connection.svelte.ts';
  import { isOnGuestPort } from '#lib/api/guest-port.ts';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { FROM_BOX } from './from-box.ts';
  import { networkAdviceFor, type NetworkAdvice } from './network-advice.ts';

  interface Props {
    /** By default, the page is offline while its requests get no answer. */
    is_offline?: boolean;
    /** The page has a sign of its own, so the notice waits. A short drop then moves nothing under a finger. */
    is_delayed?: boolean;
  }

  let { is_offline: is_told_offline, is_delayed = false }: Props = $props();

  const DELAY_MS = 8000;
  const ADVISE_EVERY_MS = 1000;

  const is_offline = $derived(is_told_offline ?? connection.is_down);
  let is_overdue = $state(false);
  const adviceNow = (): NetworkAdvice | 'internet' => (isOnGuestPort() ? 'internet' : networkAdviceFor(navigator));
  let advice = $state(adviceNow());
  const may_be_certificate = $derived(location.protocol === 'https:' && (advice === 'wifi' || advice === 'android'));

  $effect(() => {
    if (!is_offline) return;
    advice = adviceNow();
    const delay = setTimeout(() => (is_overdue = true), DELAY_MS);
    const updates = setInterval(() => (advice = adviceNow()), ADVISE_EVERY_MS);
    return () => {
      clearTimeout(delay);
      clearInterval(updates);
      is_overdue = false;
    };
  });

  /** A request that meets a new certificate just fails. Only a page load lets the user accept it. */
  function reload(): void {
    if (!navigator.serviceWorker?.controller) return location.reload();
    const url = new URL(location.href);
    url.searchParams.set(FROM_BOX, String(Date.now()));
    location.assign(url);
  }
</script>

<!-- A reload with no network leaves the app, so its button is kept behind a question. -->
{#snippet certificate()}
  <details class="small">
    <summary class="toned">{t('offline.only_this_device')}</summary>
    <p class="muted">{t('offline.certificate')}</p>
    <Button onclick={reload}>{t('offline.reload')}</Button>
  </details>
{/snippet}

{#if is_offline && (is_overdue || !is_delayed)}
  <Notice
    tone="offline"
    icon={WifiOff}
    title={t('offline.title')}
    detail={t(`offline.advice.${advice}`)}
    steps={may_be_certificate ? certificate : undefined}
  />
{/if}

<style>
  details {
    margin-block: calc(-1 * var(--space-2));
  }
  summary {
    line-height: 48px;
    cursor: pointer;
  }
  details[open] {
    margin-bottom: 0;
  }
  p {
    margin-bottom: var(--space-3);
  }
</style>
