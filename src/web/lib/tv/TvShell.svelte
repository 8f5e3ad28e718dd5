<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import type { Snippet } from 'svelte';
  import type { Speaker } from '#lib/clock/speaker.svelte.ts';
  import { t } from '#lib/text/tv.ts';
  import Button from '#lib/ui/Button.svelte';
  import { keepAwake } from '../../../tv/keep-awake.ts';

  interface Props {
    speaker: Speaker;
    has_sound: boolean;
    children: Snippet;
  }

  let { speaker, has_sound, children }: Props = $props();

  let is_muted = $state(false);
  let is_fullscreen = $state(false);
  const allowSound = (): void => void speaker.setOn(has_sound && !is_muted);

  function onTap(): void {
    if (has_sound) speaker.prepareVoice();
    allowSound();
  }

  $effect(allowSound);
  $effect(keepAwake);
</script>

<!-- Every TV page is wrapped in this. It keeps the display awake, and asks for the tap that sound needs. -->
<svelte:window onclick={onTap} onkeydown={onTap} />
<svelte:document onfullscreenchange={() => (is_fullscreen = document.fullscreenElement !== null)} />

{@render children()}

<aside class="row" aria-label={t('tv.this_screen')}>
  {#if has_sound && !speaker.is_allowed}
    <button type="button"><VolumeX size={20} aria-hidden="true" />{t('tv.tap_for_sound')}</button>
  {:else}
    {#if has_sound}
      <Button
        kind="bare"
        icon={is_muted ? VolumeX : Volume2}
        label={is_muted ? t('tv.unmute') : t('tv.mute')}
        onclick={() => (is_muted = !is_muted)}
      />
    {/if}
    {#if document.fullscreenEnabled && !is_fullscreen}
      <Button
        kind="bare"
        icon={Maximize}
        label={t('tv.fill_the_screen')}
        onclick={() => document.documentElement.requestFullscreen()}
      />
    {/if}
  {/if}
</aside>

<style>
  aside {
    position: fixed;
    bottom: 2vmin;
    left: calc(2vmin + env(safe-area-inset-left));
    gap: 0;
    color: var(--muted);
  }
  /* This fits the corner that the footer leaves free, so it covers no announcement. */
  button {
    display: grid;
    justify-items: center;
    width: 14vmin;
    min-width: 60px;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    background: var(--text);
    color: var(--ground);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
</style>
