<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Field from '#lib/ui/forms/Field.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { PasteDraft } from './paste-draft.svelte.ts';
  import PastedLine from './PastedLine.svelte';
  import PastedPersonSheet from './PastedPersonSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const toasts = useToasts();
  const draft = new PasteDraft(tournament);
  const { preview, problem } = $derived(draft);
  let open_index = $state(-1);
  const open_person = $derived(preview?.people[open_index]);
  const may_miss_answer = $derived(preview?.unread.some(({ is_doubtful }) => is_doubtful) ?? false);
  const groups = $derived(
    Map.groupBy(preview?.people.entries() ?? [], ([index, person]) =>
      draft.needsCheck(person, index) ? 'to_check' : 'sure',
    ),
  );

  const action = $derived.by(() => {
    if (!preview?.people.length) return t('sign_ups.paste.use');
    if (!preview.changes_anything) return t('sign_ups.paste.nothing_new');
    return t('sign_ups.paste.use_with_counts', { count: preview.in_count, waiting: preview.waiting_count });
  });

  /** Browsers give a page the clipboard only over HTTPS or on the box itself. */
  async function pasteClipboard(): Promise<void> {
    try {
      draft.text = await navigator.clipboard.readText();
    } catch {
      toasts.show('warning', t('sign_ups.paste.no_clipboard'));
    }
  }

  async function apply(): Promise<void> {
    if (preview) await sheets.closeAfter(tournament.sendWithUndo('sign-up/paste', preview.list, { detail: '' }));
  }
</script>

{#if open_person}
  <PastedPersonSheet {draft} person={open_person} index={open_index} onback={() => (open_index = -1)} />
{:else}
  <Sheet title={t('sign_ups.paste.title')} tall is_edited={draft.text !== ''}>
    <Form {action} disabled={!draft.is_ready} onsubmit={apply}>
      <Field
        label={t('sign_ups.paste.label')}
        hint={draft.text ? '' : t('sign_ups.paste.hint')}
        error={problem ? textOf(problem) : preview?.people.length === 0 ? t('sign_ups.paste.no_names') : ''}
      >
        {#snippet children(control)}
          <textarea {...control} data-first-focus spellcheck="false" bind:value={draft.text}></textarea>
        {/snippet}
      </Field>
      {#if draft.text === '' && isSecureContext}
        <Button icon={ClipboardPaste} onclick={pasteClipboard}>{t('sign_ups.paste.from_clipboard')}</Button>
      {/if}
      {#if preview}
        {const { people, missing, unread, reserves_in } = $derived(preview)}
        {#if reserves_in > 0}
          <p class="small toned" data-tone="warning">{t('sign_ups.paste.reserves_in', { count: reserves_in })}</p>
        {/if}
        {#if missing.length > 0}
          <div>
            <TickLine
              title={t('sign_ups.paste.drop_missing', { names: missing })}
              bind:is_ticked={draft.drops_missing}
            />
          </div>
        {/if}
        {#if unread.length > 0}
          <Collapsible
            title={t('sign_ups.paste.unread', { count: unread.length })}
            open={people.length === 0 || may_miss_answer}
          >
            {#if may_miss_answer}<p class="small">{t('sign_ups.paste.unread_doubtful')}</p>{/if}
            {#each unread.toSorted((a, b) => Number(b.is_doubtful) - Number(a.is_doubtful)) as { text, is_doubtful }, index (index)}
              <p class={['small wrap', is_doubtful ? 'toned' : 'muted']} data-tone="warning">{text}</p>
            {/each}
          </Collapsible>
        {/if}
        {#each ['to_check', 'sure'] as const as group (group)}
          {const rows = $derived(groups.get(group) ?? [])}
          {#if rows.length > 0}
            <section>
              {#if groups.has('to_check')}<h3 class="eyebrow">
                  {t(`sign_ups.paste.${group}`, { count: rows.length })}
                </h3>{/if}
              <div class="lines">
                {#each rows as [index, person] (index)}<PastedLine
                    {draft}
                    {person}
                    onclick={() => (open_index = index)}
                  />{/each}
              </div>
            </section>
          {/if}
        {/each}
      {/if}
    </Form>
  </Sheet>
{/if}

<style>
  textarea {
    height: 120px;
    padding-block: var(--space-2);
    resize: none;
  }
</style>
