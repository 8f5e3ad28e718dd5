<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import { resolve } from '$app/paths';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
</script>

<MenuLine
  icon={ChartColumn}
  title={t('reports.title')}
  detail={t('reports.menu_detail')}
  href={resolve('/(staff)/(venue)/reports')}
/>
