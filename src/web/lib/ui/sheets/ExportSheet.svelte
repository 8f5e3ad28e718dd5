<script lang="ts">
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FileText from '@lucide/svelte/icons/file-text';
  import type { Snippet } from 'svelte';

  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { downloadFile } from '#lib/api/download.ts';
  import Sheet from './Sheet.svelte';
  import { useSheets } from './sheets.svelte.ts';

  /** The children are lines for other exports of the same thing. */
  let { title, path, children }: { title: string; path: string; children?: Snippet } = $props();

  const sheets = useSheets();

  function save(format: 'csv' | 'xlsx'): void {
    downloadFile(`${path}?format=${format}`);
    sheets.close();
  }
</script>

<Sheet {title}>
  <div class="lines">
    <MenuLine
      icon={FileSpreadsheet}
      title={t('ui.excel_workbook')}
      detail={t('ui.best_for_spreadsheet')}
      onclick={() => save('xlsx')}
    />
    <MenuLine icon={FileText} title={t('ui.csv')} detail={t('ui.for_other_programs')} onclick={() => save('csv')} />
    {@render children?.()}
  </div>
</Sheet>
