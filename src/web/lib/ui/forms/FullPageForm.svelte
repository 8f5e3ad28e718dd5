<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import { t } from '#lib/text/staff.ts';
  import Form from './Form.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  interface Props extends Omit<ComponentProps<typeof Form>, 'onsubmit'> {
    /** The form has edits that would be lost on leaving the page. */
    is_edited: boolean;
    /** Says whether the edits survive a visit to that page. */
    outlasts?: (path: string) => boolean;
    /** Resolves to whether the form was saved. */
    onsave: () => Promise<boolean>;
    onsaved: () => Promise<void>;
  }

  let { action = t('ui.save'), is_edited, outlasts, onsave, onsaved, ...form }: Props = $props();

  const toasts = useToasts();
  let may_leave = false;

  beforeNavigate((navigation) => {
    const { to, willUnload } = navigation;
    if (!is_edited || may_leave || (to && outlasts?.(to.url.pathname))) return;
    navigation.cancel();
    // The browser asks its own question before it unloads a page, and Back only closes a sheet that is open.
    if (!to || willUnload || document.querySelector('dialog[open]')) return;
    function discard(): Promise<void> {
      may_leave = true;
      toasts.dismiss();
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- The address comes from the router.
      return goto(to?.url ?? '/');
    }
    toasts.show('warning', t('ui.changes_not_saved'), [{ label: t('ui.discard'), run: discard }]);
  });

  async function submit(): Promise<void> {
    may_leave = await onsave();
    if (may_leave) await onsaved();
  }
</script>

<!-- This is a long form that fills a page. Its button stays in reach, and a stray tap on a link loses nothing. -->
<div class="save-page"><Form {...form} {action} onsubmit={submit} /></div>

<style>
  div :global(.submit) {
    position: sticky;
    z-index: 3;
    bottom: max(var(--bars-height), var(--hidden-bottom));
    padding-block: var(--space-3);
    background: var(--ground);
  }
</style>
