<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import Field from '#lib/ui/Field.svelte';
  import Form from '#lib/ui/Form.svelte';
  import Segments from '#lib/ui/Segments.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import { faultsOf } from '#rules/blinds/faults.ts';
  import { USUAL_ROUND_SECONDS } from '#rules/blinds/making.ts';
  import { levelsFromCells } from '#rules/blinds/pasting.ts';
  import { isRound } from '#rules/blinds/structure.ts';
  import { Refusal } from '#rules/refusal.ts';
  import { counted, listed } from '#rules/wording.ts';
  import LevelList from './LevelList.svelte';
  import { cellsIn } from './pasted-cells.ts';
  import type { StructureDraft } from './structure-draft.svelte.ts';

  interface Props {
    draft: StructureDraft;
    denominations: readonly number[];
    format: Format;
    /** The first level that may be replaced. */
    first: number;
  }

  let { draft, denominations, format, first }: Props = $props();

  const sheets = useSheets();
  let text = $state('');
  let replaces = $state(true);
  const usual_seconds = $derived(draft.levels.findLast(isRound)?.duration_seconds ?? USUAL_ROUND_SECONDS);
  const read = $derived(text.trim() ? levelsFromCells(cellsIn(text), usual_seconds) : null);
  const { levels, left_out } = $derived(read && !(read instanceof Refusal) ? read : { levels: [], left_out: [] });

  function apply(): void {
    draft.replaceFrom(replaces ? first : draft.rows.length, levels);
    sheets.close();
  }
</script>

<Sheet title="Paste from a spreadsheet" tall>
  <Form
    action={levels.length > 0 ? `Use ${counted(levels.length, 'row')}` : 'Use these rows'}
    disabled={levels.length === 0}
    onsubmit={apply}
  >
    <Field
      label="Rows"
      hint="Copy the cells, or type them with commas between, under a header such as SB, BB, Ante, Minutes. A row can say “Break”."
      error={read instanceof Refusal ? read.detail : ''}
    >
      {#snippet children(control)}
        <textarea {...control} data-first-focus wrap="off" spellcheck="false" bind:value={text}></textarea>
      {/snippet}
    </Field>
    <Segments
      label="Where they go"
      options={[
        [true, first > 0 ? 'Replace the rest' : 'Replace all'],
        [false, 'Add at the end'],
      ]}
      bind:value={replaces}
    />
    {#if left_out.length > 0}<p class="small toned" data-tone="warning">Left out: {listed(left_out)}.</p>{/if}
    {#if levels.length > 0}<LevelList {levels} {format} faults={faultsOf(levels, denominations)} />{/if}
  </Form>
</Sheet>

<style>
  textarea {
    height: 120px;
    padding-block: var(--space-2);
    resize: none;
  }
</style>
