<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from './sheets.svelte.ts';
  import { TypedEdits } from './typed-edits.ts';
  import ToastHost from '#lib/ui/toasts/ToastHost.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { pageClass } from '#lib/ui/page-class.ts';

  interface Props {
    title: string;
    /** A tall sheet keeps its height as its content changes, so that nothing moves under a finger. */
    tall?: boolean;
    /** This says whether closing would lose any edits. If it is not given, the sheet watches its own fields. */
    is_edited?: boolean;
    onback?: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, tall, is_edited, onback, children, footer }: Props = $props();

  const sheets = useSheets();
  const toasts = useToasts();
  const id = $props.id();

  const typed = new TypedEdits();
  let was_pressed_outside = false;

  function open(dialog: HTMLDialogElement): void {
    sheets.hasEdits = () => dialog.isConnected && (is_edited ?? typed.has_any);
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-first-focus]') ?? dialog).focus();
  }

  /**
   * The sheet waits for the click, which would otherwise press what is under it. A drag that began inside the sheet,
   * as when text is selected, also ends in a click on the dialog.
   */
  function closeIfOutside({ target, currentTarget }: MouseEvent): void {
    if (was_pressed_outside && target === currentTarget) sheets.dismiss();
  }

  /** A browser lets a page hold back only the first of several Escapes, so the dialog may have to be shown again. */
  function reopenIfEdited({ currentTarget }: Event & { currentTarget: HTMLDialogElement }): void {
    if (!sheets.dismiss()) currentTarget.showModal();
  }
</script>

<!-- The browser's own dialog traps focus, and closes on Escape and on Android's back gesture. -->
<dialog
  aria-labelledby={id}
  tabindex="-1"
  oncancel={(event) => sheets.dismiss() || event.preventDefault()}
  onclose={reopenIfEdited}
  onfocusin={(event) => typed.noteFocus(event)}
  onpointerdown={({ target, currentTarget }) => (was_pressed_outside = target === currentTarget)}
  onclickcapture={closeIfOutside}
  {@attach open}
  {@attach pageClass('has-sheet')}
>
  <div class="reminder" data-tone="warning" aria-live="polite">
    {#if toasts.reminder}<p class="badge">{toasts.reminder}</p>{/if}
  </div>
  <div class={['sheet', { tall }]}>
    <header class={['row', { indented: !onback }]}>
      {#if onback}<Button kind="bare" icon={ChevronLeft} label={t('ui.back')} onclick={onback} />{/if}
      <ToastHost is_title>
        {#if sheets.owner()}<p class="eyebrow toned clip">{sheets.owner()}</p>{/if}
        <h2 {id} class="wrap">{title}</h2>
      </ToastHost>
      <Button kind="bare" icon={X} label={t('ui.close')} onclick={() => sheets.close()} />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll a sheet that has only text.) -->
    <div class="body stack" tabindex="0">{@render children()}</div>
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </div>
</dialog>

<style>
  dialog {
    top: var(--hidden-top);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    width: 100%;
    max-width: none;
    height: calc(100% - var(--hidden-top) - var(--hidden-bottom));
    max-height: none;
    padding: var(--space-4) 0 0;
    overflow: hidden;
    border: 0;
    outline: 0;
    background: none;
    color: inherit;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 0.6);
  }
  /* The reminder sits on the sheet's edge, so it takes no room and no tap. */
  .reminder {
    z-index: 3;
    display: flex;
    flex: none;
    align-items: flex-end;
    height: 0;
    pointer-events: none;
  }
  .badge {
    margin-bottom: -7px;
    background: var(--tone);
    color: var(--on-colour);
    font-size: 12px;
    line-height: 16px;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: min(100%, 560px);
    min-height: 0;
    padding-bottom: max(0px, env(safe-area-inset-bottom) - var(--hidden-bottom));
    border: 1px solid var(--line);
    overflow: clip;
    border-radius: 24px 24px 0 0;
    background: var(--card);
    animation: slide 0.18s ease-out;
  }
  .tall {
    height: 720px;
  }
  header {
    flex: none;
    gap: var(--space-1);
    min-height: 72px;
    padding: var(--space-2);
  }
  .indented {
    padding-left: var(--space-4);
  }
  h2 {
    font-size: var(--text-large);
    line-height: 1.15;
  }
  .body {
    flex: 1;
    grid-auto-rows: max-content;
    padding: var(--space-1) var(--space-4) var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
    scroll-padding-block: var(--space-6) 96px;
    overscroll-behavior: contain;
  }
  footer {
    flex-wrap: wrap;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
  @supports selector(:has(*)) {
    footer:not(:has(:global(*))) {
      display: none;
    }
  }
  @media (min-width: 900px) {
    dialog {
      justify-content: center;
      padding-bottom: var(--space-4);
    }
    .sheet {
      border-radius: 24px;
    }
  }
  @keyframes slide {
    from {
      transform: translateY(40px);
    }
  }
</style>
