<script lang="ts">
  import SelectField from '#lib/ui/SelectField.svelte';
  import { COLUMNS, type Column } from '#rules/players/columns.ts';
  import type { ImportDraft, Preview } from './import-draft.svelte.ts';

  let { draft, preview }: { draft: ImportDraft; preview: Preview } = $props();

  const WORDS: Record<Column, string> = {
    name: 'Full name',
    first_name: 'First name',
    last_name: 'Last name',
    nickname: 'Nickname',
    email: 'Email',
    phone: 'Phone',
    notes: 'Notes',
    id: 'Felt ID',
    skip: 'Leave out',
  };
  const header_rows = $derived(
    Array.from(
      { length: Math.max(10, preview.header_row) + 1 },
      (_, row) => [row, row > 0 ? `Row ${row}` : 'None'] as const,
    ),
  );
</script>

<section class="card stack" aria-label="Columns">
  <h2>Columns</h2>
  <div class="columns" style:--column="140px">
    {#each preview.samples as { heading, example }, index (index)}
      <div class="wrap">
        <SelectField
          label={heading || `Column ${index + 1}`}
          hint={example}
          options={COLUMNS.map((column) => [column, WORDS[column]] as const)}
          bind:value={() => preview.columns[index] ?? 'skip', (column: Column) => draft.setColumn(index, column)}
        />
      </div>
    {/each}
    <SelectField
      label="Header row"
      options={header_rows}
      bind:value={() => preview.header_row, (row: number) => draft.setHeader(row)}
    />
  </div>
</section>
