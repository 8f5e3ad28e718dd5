<script lang="ts" module>
  /** A page may have a control for each of its games, and a tap on one can change what the others should say. */
  let change_count = $state(0);
</script>

<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import { untrack } from 'svelte';
  import { send } from '#lib/api/send.ts';
  import { latestAnswer } from '#lib/api/latest-answer.svelte.ts';
  import { t, textOf } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import { handOverPath, showInAddress } from './hand-over.ts';
  import { askAbout, subscribe, type PushAbout, type PushState } from './subscription.ts';

  let { about }: { about: PushAbout } = $props();

  const can_push = 'PushManager' in window;
  /** Only an iPhone or an iPad has this, and it allows notifications only to a page on the home screen. */
  const needs_home_screen = !can_push && 'standalone' in navigator && !navigator.standalone;

  const reply = latestAnswer(() => send('GET /push'));
  const offer = $derived(reply.value instanceof Refusal ? null : reply.value?.offer);
  const path = $derived(handOverPath(about));
  const is_here = $derived(offer?.origin === location.origin && (can_push || path.startsWith(`${location.pathname}#`)));
  const known = latestAnswer(async () => {
    // The page makes `about` anew with each update, but its path changes only with its subject.
    void [path, change_count];
    return is_here ? untrack(() => askAbout(about, 'renew')) : null;
  });
  const is_on = $derived(known.value instanceof Refusal ? false : known.value?.is_on);
  let advice = $state('');

  function show(answer: PushState): void {
    advice = answer instanceof Refusal ? textOf(answer.message) : '';
    change_count += 1;
  }

  async function turnOn(key: string): Promise<void> {
    if (needs_home_screen) {
      showInAddress(path);
      advice = t('push.add_to_home_screen');
    } else if ((await Notification.requestPermission()) === 'granted') {
      await subscribe(about, key).then(show, () => (advice = t('push.failed')));
    } else {
      advice = t('push.blocked');
    }
  }
</script>

<!-- This manifest names no start, so the home screen opens the address as it is when the link is added. -->
<svelte:head>
  {#if needs_home_screen && advice}<link rel="manifest" href="/players.webmanifest" />{/if}
</svelte:head>

{#if offer && (offer.origin !== location.origin || can_push || needs_home_screen)}
  <div class="row">
    {#if !is_here}
      <Button wide icon={Bell} href={offer.origin + path}>
        {t('push.notify_me')}
      </Button>
    {:else if is_on}
      <span class="toned"><Bell size={20} aria-hidden="true" /></span>
      <span class="grow" role="status">{t('push.is_on')}</span>
      <Button onclick={() => askAbout(about, 'end').then(show)}>{t('push.turn_off')}</Button>
    {:else}
      <Button wide icon={Bell} onclick={() => turnOn(offer.key)}>{t('push.notify_me')}</Button>
    {/if}
  </div>
  {#if advice}<p class="small" role="alert">{advice}</p>{/if}
{/if}

<style>
  .toned {
    display: flex;
  }
</style>
