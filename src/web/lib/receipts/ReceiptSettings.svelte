<script lang="ts">
  import { PageForm } from '#lib/stale-writes/page-form.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';

  const session = useSession();
  const toasts = useToasts();

  const form = new PageForm(() => session.receipts);
  const { mode, printer } = $derived(form.edited);
  const host = $derived(printer?.host ?? '');
  /** A port can be typed before there is a printer for it to belong to. */
  let spare_port = $state(9100);
  const port = $derived(printer?.port ?? spare_port);

  function setPrinter(host: string, port: number): void {
    spare_port = port;
    form.edited.printer = host.trim() ? { host: host.trim(), port } : null;
  }

  async function save(): Promise<boolean> {
    const { seen, edited } = form;
    const saved = await session.save('PUT /venue/receipts', { seen, edited });
    if (!saved) return false;
    form.reset(saved.after);
    await session.refresh();
    toasts.show('success', t('receipts.settings.saved'));
    return true;
  }

  async function test(): Promise<void> {
    if ((await save()) && (await session.ask('POST /venue/receipts/test')))
      toasts.show('success', t('receipts.settings.test_printed'));
  }
</script>

<Form action={t('receipts.settings.save')} readonly={!session.may('admin')} editors="admin" onsubmit={save}>
  <section class="card stack">
    <h2 class="eyebrow">{t('receipts.title')}</h2>
    <SegmentedControl
      label={t('receipts.title')}
      options={[
        ['off', t('receipts.mode.off')],
        ['digital', t('receipts.mode.digital')],
        ['print', t('receipts.mode.print')],
        ['both', t('receipts.mode.both')],
      ]}
      bind:value={form.edited.mode}
    />
    {#if mode === 'print' || mode === 'both'}
      <SegmentedControl
        label={t('receipts.settings.paper')}
        options={[
          [58, t('receipts.settings.paper_width', { width: 58 })],
          [80, t('receipts.settings.paper_width', { width: 80 })],
        ]}
        bind:value={form.edited.paper_mm}
      />
      <div class="columns">
        <TextField
          label={t('receipts.settings.printer')}
          placeholder={t('ui.none')}
          required={false}
          hint={t('receipts.settings.printer_hint')}
          bind:value={() => host, (typed = '') => setPrinter(typed, port)}
        />
        <ParsedField
          label={t('receipts.settings.port')}
          parser={wholeNumber(1, 65_535)}
          bind:value={() => port, (typed: number) => setPrinter(host, typed)}
        />
      </div>
      <p class="small muted">
        {t('receipts.settings.print_hint')}
      </p>
      {#if host}<Button onclick={test}>{t('receipts.settings.test')}</Button>{/if}
    {:else}
      <p class="small muted">
        {mode === 'off' ? t('receipts.settings.off_hint') : t('receipts.settings.digital_hint')}
      </p>
    {/if}
  </section>
</Form>
