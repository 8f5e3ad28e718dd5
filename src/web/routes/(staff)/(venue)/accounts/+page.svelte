<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '#lib/text/staff.ts';
  import PageTitle from '#lib/ui/PageTitle.svelte';
</script>

<PageTitle title={t('accounts.title')} back={resolve('/(staff)/(venue)')} />
