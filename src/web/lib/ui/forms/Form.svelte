<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { moveOnAtEnter } from './enter-moves-on.ts';

  interface Props {
    /** The action is the text of the submit button. A form without one only works things out. */
    action?: string;
    /** A read-only form takes no typing, and has no button. */
    readonly?: boolean;
    /** A read-only form says who can change it. */
    editors?: 'floor' | 'admin' | 'nobody';
    /** A disabled form can be typed in, but not submitted. */
    disabled?: boolean;
    onsubmit: () => unknown;
    /** This stands by the button, and says what submitting would do. */
    effect?: Snippet;
    children: Snippet;
  }

  let { action, readonly, editors = 'floor', disabled, onsubmit, effect, children }: Props = $props();
  const toasts = useToasts();
  let pending = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // The toast that refused the last try must not stay up once the fault is mended.
    toasts.dismiss();
    pending = true;
    await Promise.resolve(onsubmit()).finally(() => (pending = false));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (The keys come from the fields inside.) -->
<form class="stack" onsubmit={submit} onkeydown={moveOnAtEnter}>
  {#if readonly}<p class="muted">{t('ui.read_only', { editors })}</p>{/if}
  <fieldset class="stack" disabled={readonly}>{@render children()}</fieldset>
  {#if action && !readonly}
    <div class="row submit">
      {@render effect?.()}<Button kind="solid" type="submit" wide {pending} {disabled}>{action}</Button>
    </div>
  {/if}
</form>

<style>
  .submit {
    flex-wrap: wrap;
  }
  /* A value that can't be changed must not look like a field. */
  fieldset:disabled :global(.control) {
    padding-inline: 0;
    border-color: transparent;
    border-radius: 0;
    background: none;
    color: var(--text);
    opacity: 1;
  }
  /* In a sheet the button stays in reach, however long the form. */
  :global(dialog) .submit {
    position: sticky;
    bottom: calc(-1 * var(--space-4));
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-4));
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
    background: var(--card);
  }
</style>
