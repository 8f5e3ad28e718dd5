<script lang="ts">
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Field from '#lib/ui/forms/Field.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { PasteDraft } from './paste-draft.svelte.ts';
  import PastedLine from './PastedLine.svelte';
  import PastedPersonSheet from './PastedPersonSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const draft = new PasteDraft(tournament);
  const { preview, problem } = $derived(draft);
  let open_index = $state(-1);
  const open_person = $derived(preview?.people[open_index]);

  const action = $derived.by(() => {
    if (!preview?.people.length) return t('sign_ups.paste.use');
    if (!preview.changes_anything) return t('sign_ups.paste.nothing_new');
    return t('sign_ups.paste.use_with_counts', { count: preview.in_count, waiting: preview.waiting_count });
  });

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
        <div class="lines">
          {#each people as person, index (index)}<PastedLine
              {draft}
              {person}
              onclick={() => (open_index = index)}
            />{/each}
        </div>
        {#if unread.length > 0}
          <Collapsible title={t('sign_ups.paste.unread', { count: unread.length })} open={people.length === 0}>
            {#each unread as { text }, index (index)}<p class="small muted wrap">{text}</p>{/each}
          </Collapsible>
        {/if}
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
