<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { tick } from 'svelte';
  import { requestFor, type ReplyTo } from '#lib/api/send.ts';
  import { WAITING } from '#lib/outbox/outbox.svelte.ts';
  import { commandTitle } from '#lib/outbox/write-titles.ts';
  import { Format } from '#lib/format.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import PlayerLinkLine from '#lib/player-links/PlayerLinkLine.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { textOf, t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { pageClass } from '#lib/ui/page-class.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import { printedReceiptOf } from '#rules/receipts/printed-receipt.ts';
  import ReceiptPaper from './ReceiptPaper.svelte';

  let { number, onback }: { number: number; onback?: () => void } = $props();

  const session = useSession();
  const toasts = useToasts();

  const found = fetched(() => session.watch('GET /receipts/{number}', { number }));
  const receipt = $derived(found.value);
  const { mode, printer, paper_mm } = $derived(session.receipts);
  /** The journal says whether a print is the original. A print that is made without asking it is always a copy. */
  let printing: { is_copy: boolean } | null = $state(null);

  const printedAs = $derived((is_copy: boolean) => {
    if (!receipt) return undefined;
    const format = new Format(session.venue, receipt.currency);
    const when = `${format.date(receipt.at_ms)}, ${format.time(receipt.at_ms)}`;
    return printedReceiptOf(
      { venue_name: session.venue.name, tournament_name: receipt.tournament?.name, when, is_copy, receipt },
      format.money,
      textOf,
    );
  });

  async function print(on: 'browser' | 'printer'): Promise<void> {
    const done = await session.enqueue<ReplyTo<'POST /receipts/{number}/print'>>({
      title: commandTitle('print-receipt'),
      detail: t('receipts.numbered', { number }),
      request: requestFor('POST /receipts/{number}/print', { number, body: { on } }),
    });
    if (done instanceof Refusal) return void session.showRefusal(done);
    if (done === WAITING) return;
    found.reload();
    if (on === 'printer') return toasts.show('info', t('receipts.sent_to_printer', { number }));
    printing = done;
    await tick();
    window.print();
  }

  /** The print style hides all of the page but this node, so the node must stand outside the app. */
  function atTopOfPage(node: HTMLElement): () => void {
    document.body.append(node);
    return () => node.remove();
  }
</script>

<Sheet title={t('receipts.numbered', { number })} {onback}>
  {const printed = $derived(printedAs(false))}
  {#if printed}<div class="paper"><ReceiptPaper receipt={printed} /></div>{:else}<Skeleton heights={[220]} />{/if}
  {#if receipt?.player_id}<PlayerLinkLine to={receipt.player_id} name={receipt.player_name} />{/if}
  {#snippet footer()}
    {#if receipt && session.may('cashier') && (mode === 'print' || mode === 'both')}
      {const what = $derived(receipt.prints > 0 ? t('receipts.print_a_copy') : t('receipts.print'))}
      {#if printer}<Button onclick={() => print('browser')}>{t('receipts.from_the_browser')}</Button>{/if}
      <Button kind="solid" icon={Printer} wide onclick={() => print(printer ? 'printer' : 'browser')}>{what}</Button>
    {/if}
  {/snippet}
</Sheet>

<div hidden>
  <div class={['printout', `mm-${paper_mm}`]} {@attach atTopOfPage} {@attach pageClass('has-receipt')}>
    {const printed = $derived(printedAs(printing?.is_copy ?? true))}
    {#if printed}<ReceiptPaper receipt={printed} />{/if}
  </div>
</div>

<style>
  .paper {
    width: min(100%, 320px);
    margin-inline: auto;
    overflow: hidden;
    border-radius: var(--space-1);
  }
  .printout {
    display: none;
  }
  @page mm-58 {
    size: 58mm 110mm;
    margin: 0;
  }
  @page mm-80 {
    size: 80mm 110mm;
    margin: 0;
  }
  @media print {
    :global(html.has-receipt) {
      color-scheme: light;
      background: white;
    }
    :global(.has-receipt body > :not(.printout)) {
      display: none !important;
    }
    .printout {
      display: block;
      font-size: 10pt;
    }
    .mm-58 {
      page: mm-58;
      font-size: 8.5pt;
    }
    .mm-80 {
      page: mm-80;
    }
  }
</style>
