<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { ImportDraft } from '#lib/members/import-draft.svelte.ts';
  import ImportColumns from '#lib/members/ImportColumns.svelte';
  import ImportRows from '#lib/members/ImportRows.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { ENCODINGS } from '#lib/ui/encodings.ts';
  import FileDrop from '#lib/ui/FileDrop.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import SelectField from '#lib/ui/SelectField.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import Stats from '#lib/ui/Stats.svelte';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import { MAX_IMPORT_ROWS } from '#rules/limits.ts';
  import { hasName } from '#rules/players/columns.ts';
  import { counted } from '#rules/wording.ts';

  const session = useSession();
  const toasts = useToasts();
  const draft = new ImportDraft();
  const { number } = $derived(session.format);

  async function confirm(): Promise<void> {
    const done = await session.write('POST /players/import', draft.parts);
    if (!done) return;
    await goto(resolve('/(staff)/(venue)/players'));
    const passed_over = done.duplicates > 0 ? `, and passed over ${counted(done.duplicates, 'duplicate')}` : '';
    toasts.show('success', `Imported ${counted(done.created, 'player')}${passed_over}.`);
  }
</script>

<div class="narrow stack">
  <PageTitle title="Import players" back={resolve('/(staff)/(venue)/players')} />
  <FileDrop
    title={draft.file?.name ?? 'Choose a file'}
    detail={draft.file
      ? 'Tap to choose another file'
      : `CSV or xlsx, as it is, with up to ${number(MAX_IMPORT_ROWS)} rows`}
    accept=".csv,.tsv,.txt,.xlsx"
    is_empty={!draft.file}
    onfiles={([file]: File[]) => file && draft.choose(file)}
  />

  {#if draft.refusal}
    {const title = $derived(
      draft.refusal.code === 'wrong_encoding' ? 'Which encoding is it?' : 'Felt cannot read this file',
    )}
    <Notice tone="warning" icon={TriangleAlert} {title} detail={draft.refusal.detail} />
  {/if}
  {#if draft.encoding !== 'utf-8' || draft.refusal?.code === 'wrong_encoding'}
    <SelectField
      label="Encoding"
      hint="Check that accented names look right before you import."
      options={ENCODINGS}
      bind:value={() => draft.encoding, (encoding: string) => draft.readAs(encoding)}
    />
  {/if}

  {#if draft.preview}
    {const { created, duplicates, problems, columns, header_row } = $derived(draft.preview)}
    {#if !hasName(columns)}
      <Notice tone="warning" icon={TriangleAlert} title="Which column has the names?" detail="Choose it below." />
    {:else if header_row === 0}
      <Notice
        tone="warning"
        icon={TriangleAlert}
        title="No header was found"
        detail="Check the columns. If the first row is not a player, choose it as the header row."
      />
    {/if}
    <Stats
      title="What it holds"
      stats={[
        ['New', number(created)],
        ['Duplicates', number(duplicates)],
        ['Left out', number(problems.length)],
      ]}
    />
    <ImportColumns {draft} preview={draft.preview} />
    {#if created + duplicates + problems.length > 0}<ImportRows preview={draft.preview} />{/if}
    <div class="row confirm">
      <Button kind="solid" wide disabled={created === 0} pending={draft.is_reading} onclick={confirm}>
        {created > 0 ? `Import ${counted(created, 'player')}` : 'Nobody new to import'}
      </Button>
    </div>
  {:else if draft.is_reading}
    <Skeleton heights={[80, 200]} />
  {/if}
</div>

<style>
  .confirm {
    position: sticky;
    bottom: 0;
    padding-block: var(--space-3);
    background: var(--ground);
  }
</style>
