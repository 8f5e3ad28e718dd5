<script lang="ts">
  import type { Speaker } from '#lib/clock/speaker.svelte.ts';
  import { t } from '#lib/text/public.ts';
  import { buzz } from '#lib/touch/buzz.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { PublicRow } from '#rules/views/entries/public-rows.ts';

  let { row, speaker, onseen }: { row: PublicRow; speaker: Speaker; onseen: () => void } = $props();

  const RING_EVERY_MS = 4000;
  const RINGS = 5;

  const seat = $derived(`${row.table} ${row.seat}`);

  $effect(() => {
    if (!seat) return;
    const ring = (): void => {
      speaker.play('notice');
      buzz();
    };
    const timers = Array.from({ length: RINGS }, (_, index) => setTimeout(ring, index * RING_EVERY_MS));
    return () => timers.forEach(clearTimeout);
  });
</script>

<dialog
  role="alertdialog"
  aria-label={t('phone.your_seat_has_changed')}
  data-tone="paused"
  onclose={onseen}
  {@attach (dialog: HTMLDialogElement) => dialog.showModal()}
>
  <div class="stack">
    <h2>{t('phone.please_move_to')}</h2>
    <p class="wrap"><strong>{row.table}</strong></p>
    <p><strong>{t('phone.seat', { seat: String(row.seat) })}</strong></p>
  </div>
  <div class="row"><Button wide onclick={onseen}>{t('phone.got_it')}</Button></div>
</dialog>

<style>
  dialog {
    --text: var(--on-colour);
    --target: 64px;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    align-items: center;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: var(--space-5) max(var(--space-5), env(safe-area-inset-right))
      max(var(--space-5), env(safe-area-inset-bottom)) max(var(--space-5), env(safe-area-inset-left));
    border: 0;
    background: var(--tone);
    color: var(--on-colour);
    text-align: center;
  }
  h2 {
    font-size: var(--text-title);
  }
  strong {
    font-size: min(17vw, 14vh);
    letter-spacing: -0.03em;
    line-height: 1;
  }
</style>
