<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import { t } from '#lib/text/staff.ts';
  import SettlingButton from '#lib/ui/toasts/SettlingButton.svelte';

  let { text, onshow }: { text: string; onshow: () => unknown } = $props();
</script>

<!-- The dock shows this where there is no tray. Its button keeps clear of the place where a toast has its Undo. -->
<div class="row" data-tone="warning">
  <BellRing size={20} color="var(--tone)" aria-hidden="true" />
  <p class="grow clip-lines">{text}</p>
  <SettlingButton kind="solid" onclick={onshow}>{t('report_cards.show')}</SettlingButton>
</div>

<style>
  div {
    flex-wrap: nowrap;
    padding-inline: var(--space-2);
    font-size: min(0.9375rem, 18px);
    font-weight: 600;
  }
</style>
