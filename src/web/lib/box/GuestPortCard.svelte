<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import Notice from '#lib/ui/Notice.svelte';

  let { guest_port }: { guest_port: NonNullable<ReplyTo<'GET /status'>['guest_port']> } = $props();

  const session = useSession();
  const { address, public_url, sockets, unnamed_proxy } = $derived(guest_port);
</script>

{#if unnamed_proxy !== null}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('status.unnamed_proxy')}
    detail={t('status.unnamed_proxy_detail', { address: unnamed_proxy })}
  />
{/if}
<div class="card stack">
  <FigureList
    lines={[
      [t('status.guest_port'), address.replace('http://', '')],
      [t('status.phones_from_home'), session.format.number(sockets)],
    ]}
  />
  <p class="small muted wrap">
    {public_url === null ? t('status.no_public_url') : t('status.public_url', { address: public_url })}
  </p>
</div>
