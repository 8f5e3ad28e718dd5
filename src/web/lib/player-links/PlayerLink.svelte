<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import { hasPlayerLinks, usePlayerLinks } from './player-links.ts';

  interface Props {
    /** This is the player, or the players that a sentence names. With nobody, the content is plain text. */
    to: string | readonly string[] | null | undefined;
    class?: ClassValue;
    /** The content is the name, or the whole line that it is in. It must hold no other control. */
    children: Snippet;
  }

  let { to, class: classes, children }: Props = $props();

  const targetOf = hasPlayerLinks() ? usePlayerLinks() : null;
  const player_ids = $derived([to ?? []].flat());
  const target = $derived(player_ids.length > 0 ? targetOf?.(player_ids) : null);
</script>

<!-- Makes a name lead to what can be done for that player now. -->
{#if !target}
  <span class={['player-link', classes]}>{@render children()}</span>
{:else if 'href' in target}
  <a class={['player-link target', classes]} {...target}>{@render children()}</a>
{:else}
  <button type="button" class={['player-link target', classes]} aria-haspopup="dialog" {...target}>
    {@render children()}
  </button>
{/if}
