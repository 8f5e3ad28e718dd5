<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import type { Membership } from '#rules/membership/membership.ts';

  let { membership }: { membership: Pick<Membership, 'status'> } = $props();

  const TONES = { member: 'accent', dues_owed: 'warning', guest: 'quiet', barred: 'danger' };
</script>

{#if membership.status !== 'none'}
  <span class="badge" data-tone={TONES[membership.status]}>{t(`membership.status.${membership.status}`)}</span>
{/if}
