<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FileText from '@lucide/svelte/icons/file-text';
  import { API_ROOT } from '#lib/api/send.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Sheet from '#lib/ui/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';

  const sheets = useSheets();

  function save(format: 'csv' | 'xlsx'): void {
    Object.assign(document.createElement('a'), {
      href: `${API_ROOT}/players/export?format=${format}`,
      download: '',
    }).click();
    sheets.close();
  }
</script>

<Sheet title="Export all players">
  <div class="lines">
    <MenuLine
      icon={FileSpreadsheet}
      title="Excel workbook"
      detail="Best for a spreadsheet"
      onclick={() => save('xlsx')}
    />
    <MenuLine icon={FileText} title="CSV" detail="For other programs" onclick={() => save('csv')} />
  </div>
</Sheet>
