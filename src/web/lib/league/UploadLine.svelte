<script lang="ts">
  import { pageOf } from '#lib/desk/pages.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { ENCODINGS } from '#lib/ui/encodings.ts';
  import SelectField from '#lib/ui/SelectField.svelte';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import { MAX_NAME_LENGTH } from '#rules/limits.ts';
  import { Refusal } from '#rules/refusal.ts';
  import { counted } from '#rules/wording.ts';
  import type { Upload } from './import-queue.svelte.ts';

  let { upload, onretry }: { upload: Upload; onretry: (encoding?: string) => void } = $props();

  const session = useSession();
  const toasts = useToasts();
  const { file, outcome, encoding } = $derived(upload);
  const code = $derived(outcome instanceof Refusal ? outcome.code : null);

  async function saveTemplate(): Promise<void> {
    const name = file.name.replace(/\.tdt$/i, '').slice(0, MAX_NAME_LENGTH);
    if (await session.write('POST /imports/tdt/template', { file, query: { name, encoding } }))
      toasts.show('success', `${name} is now a template.`);
  }
</script>

<div class="line stack grow wrap" style:--gap="var(--space-1)">
  <div class="row">
    <strong class="grow clip">{file.name}</strong>
    {#if outcome instanceof Refusal}
      <span class="badge" data-tone={code === 'unfinished' ? 'warning' : 'danger'}>
        {code === 'unfinished' ? 'Unfinished' : 'Not imported'}
      </span>
    {:else}
      <span class="badge" data-tone={outcome?.is_new ? 'accent' : 'quiet'}>
        {!outcome ? 'Waiting' : outcome.is_new ? 'Imported' : 'Already here'}
      </span>
    {/if}
  </div>
  {#if outcome}
    <p class="small muted">
      {outcome instanceof Refusal
        ? outcome.detail
        : [`${outcome.name}, ${counted(outcome.players, 'player')}.`, ...outcome.notes].join(' ')}
    </p>
    {#if code === 'wrong_encoding'}
      <SelectField
        label="Encoding"
        options={[[undefined, 'Choose one'], ...ENCODINGS]}
        bind:value={() => encoding, onretry}
      />
    {:else if code === 'no_answer' || code === 'busy'}
      <Button onclick={() => onretry(encoding)}>Try again</Button>
    {:else if code === null || code === 'unfinished'}
      <div class="row actions">
        {#if !(outcome instanceof Refusal)}<Button
            kind="bare"
            tone="accent"
            href={pageOf({ id: outcome.tournament_id }, '/results')}
          >
            Results
          </Button>{/if}
        <Button kind="bare" tone="accent" onclick={saveTemplate}>Save as a template</Button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .line {
    padding-top: var(--space-2);
  }
  .actions {
    margin-left: calc(-1 * var(--space-4));
  }
</style>
