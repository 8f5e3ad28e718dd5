<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import FigureList from '#lib/ui/FigureList.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { UndoPreview } from '#rules/views/accounts/undo-preview.ts';

  let { preview, is_redo, send }: { preview: UndoPreview; is_redo: boolean; send: () => Promise<boolean> } = $props();

  const session = useSession();
  const sheets = useSheets();
  const { date, time } = session.format;

  const { text, at_ms, changes } = $derived(preview);
  const kind = $derived(is_redo ? 'redo' : 'undo');
  const lines = $derived(
    changes.map(({ till, method, amount, currency }): [string, string, string] => [
      till ?? t('accounts.reverse.no_till'),
      moneyFormatter(currency, session.venue.locale, { signDisplay: 'exceptZero' })(amount),
      t(`money.method.${method}`),
    ]),
  );
</script>

<Sheet title={t(`accounts.reverse.${kind}.title`)}>
  <div>
    <p class="wrap"><strong>{text}</strong></p>
    <p class="small muted">{date(at_ms)} · {time(at_ms)}</p>
  </div>
  <p>{t(`accounts.reverse.${kind}.means`)}</p>
  <section>
    <h3 class="eyebrow toned" data-tone="warning">{t('accounts.reverse.changes', { date: date(at_ms) })}</h3>
    <FigureList {lines} />
  </section>
  {#if !is_redo}<p class="muted">{t('accounts.reverse.instead', { paid_for: preview.paid_for })}</p>{/if}
  {#snippet footer()}
    <Button kind="solid" tone="warning" wide onclick={() => sheets.closeAfter(send())}>
      {t(`accounts.reverse.${kind}.confirm`)}
    </Button>
  {/snippet}
</Sheet>
