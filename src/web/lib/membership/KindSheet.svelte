<script lang="ts">
  import { untrack } from 'svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { amountIn, noneForZero, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
  import { MAX_TERM_MONTHS, type KindDraft, type MembershipKind } from '#rules/membership/kinds.ts';
  import { monthName } from '#lib/players/membership-text.ts';

  /** With no `kind`, the sheet adds one. */
  let { kind }: { kind?: MembershipKind } = $props();

  const MONTHS = Array.from({ length: 12 }, (_none, index) => [index + 1, monthName(index + 1)] as const);

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const NEW_KIND: MembershipKind = { id: '', name: '', price: 0, period: { months: 12 }, is_archived: false };
  const { id, ...before } = untrack(() => kind) ?? NEW_KIND;
  let { name, price } = $state(before);
  let is_yearly = $state('first_month' in before.period);
  let { months, first_month } = $state({ months: 12, first_month: 1, ...before.period });

  async function change(kind_id: string, seen: KindDraft, edited: KindDraft): Promise<boolean> {
    const saved = await session.save('PUT /membership-kinds/{id}', { id: kind_id, seen, edited });
    if (!saved) return false;
    const { after } = saved;
    const text = t(after.is_archived ? 'membership.kind_archived' : 'membership.kind_saved', { kind: after.name });
    toasts.show('success', text, [undoAction(() => change(kind_id, after, saved.before))]);
    return true;
  }

  async function save(): Promise<boolean> {
    const draft = { ...before, name, price, period: is_yearly ? { first_month } : { months } };
    if (id) return change(id, before, draft);
    const added = await session.write('POST /membership-kinds', { body: draft });
    if (!added) return false;
    const archive = (): Promise<boolean> => change(added.id, draft, { ...draft, is_archived: true });
    toasts.show('success', t('membership.kind_saved', { kind: name }), [undoAction(archive)]);
    return true;
  }

  function toggleArchived(): Promise<void> {
    return sheets.closeAfter(change(id, before, { ...before, is_archived: !before.is_archived }));
  }
</script>

<Sheet title={before.name || t('membership.new_kind')}>
  <Form action={t('ui.save')} onsubmit={() => sheets.closeAfter(save())}>
    <div class="columns" style:--column="120px">
      <TextField
        label={t('membership.kind_name')}
        placeholder={t('membership.kind_name_example')}
        data-first-focus={id ? undefined : true}
        bind:value={name}
      />
      <ParsedField
        label={t('membership.dues')}
        parser={noneForZero(amountIn(session.venue.currency))}
        fault={price === 0 ? t('membership.dues_needed') : ''}
        bind:value={price}
      />
    </div>
    <SegmentedControl
      label={t('membership.period')}
      options={[
        [false, t('membership.by_months')],
        [true, t('membership.by_year')],
      ]}
      bind:value={is_yearly}
    />
    {#if is_yearly}
      <SelectField
        label={t('membership.year_starts_in')}
        hint={t('membership.by_year_hint')}
        options={MONTHS}
        bind:value={first_month}
      />
    {:else}
      <ParsedField
        label={t('membership.months')}
        hint={t('membership.by_months_hint')}
        parser={wholeNumber(1, MAX_TERM_MONTHS)}
        bind:value={months}
      />
    {/if}
    {#if id}
      <Button kind="bare" tone="accent" onclick={toggleArchived}>
        {before.is_archived ? t('membership.sell_again') : t('membership.archive')}
      </Button>
    {/if}
  </Form>
</Sheet>
