<!-- This is all that the live page has of signing up, since that page has little room for more script. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { send } from '#lib/api/send.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import { latestAnswer } from '#lib/api/latest-answer.svelte.ts';
  import type { PublicFeed } from '#lib/public/public-feed.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import { describePlace } from './describe-place.ts';
  import { KeptSignUps } from './kept-sign-ups.svelte.ts';

  let { feed }: { feed: PublicFeed } = $props();

  const device = useDevice();
  const kept = new KeptSignUps(untrack(() => feed.clock.tournament_id));
  const typed = kept.all.findLast(({ is_own, secret }) => is_own && secret);
  const own = latestAnswer(async () => {
    const [{ public_key, view }, key] = [feed, device.personal_key.value];
    if (!view.sign_ups || !(typed || key)) return null;
    const reply = await (typed?.secret
      ? send('GET /public/{public_key}/sign-ups/{secret}', { public_key, secret: typed.secret })
      : send('GET /me/{key}/sign-ups/{public_key}', { key, public_key }));
    if (reply instanceof Refusal) return null;
    if (typed && reply.checked_in_as) kept.claim(typed.action_id, reply.checked_in_as, device);
    return reply;
  });
  const href = $derived(resolve('/game/[key]', { key: feed.public_key }));
</script>

{#if own.value?.status === 'in' || own.value?.status === 'waiting'}
  {#if !own.value.checked_in_as}
    <Button kind="soft" {href}>{t('phone.sign_up.yours', { place: describePlace(own.value) })}</Button>
  {/if}
{:else if feed.view.sign_ups?.is_open}
  <Button kind="solid" {href}>{t('phone.sign_up.sign_up')}</Button>
{/if}
