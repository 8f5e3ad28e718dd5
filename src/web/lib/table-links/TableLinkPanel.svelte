<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import ReplaceLinkButton from '#lib/ui/ReplaceLinkButton.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import type { TableRow } from '#rules/views/seating/floor-view.ts';
  import type { LinkRow } from '#rules/views/seating/link-rows.ts';
  import { tableAddress } from './links.ts';

  let { table, link }: { table: TableRow; link: LinkRow } = $props();

  const tournament = useTournament();
  const session = useSession();
  const toasts = useToasts();

  const found = fetched(async () => {
    const { link_id } = link;
    const links = await tournament.read('GET /tournaments/{id}/table-links');
    const key = links?.items.find((one) => one.link_id === link_id)?.key;
    return key === undefined ? null : { link_id, address: await tableAddress(key) };
  });
  // The code of a link that has just been replaced must not stay on the screen.
  const address = $derived(found.value?.link_id === link.link_id ? found.value.address : null);

  async function replace(): Promise<void> {
    const parts = { id: tournament.id, body: { table_id: table.id }, seen: { link_id: link.link_id } };
    const done = await session.write('POST /tournaments/{id}/table-links', parts, t('table_links.replace_title'));
    if (done) toasts.show('success', t('table_links.replaced'));
  }
</script>

<!-- The list that led here may have been scrolled, and a code that is cut off can't be scanned. -->
<div class="code" data-link={address} {@attach (code: HTMLElement) => code.scrollIntoView({ block: 'nearest' })}>
  {#if address}
    <QrCode --size="220px" text={address} label={t('table_links.code_of', { table: table.name })} />
  {:else}
    <Skeleton heights={[220]} />
  {/if}
</div>
<p class="hint muted">{t('table_links.scan_now')}</p>
<TickLine
  title={t('table_links.trust_one')}
  detail={t('table_links.trust_hint')}
  bind:is_ticked={
    () => link.is_trusted,
    (trusted) => void tournament.sendWithUndo('table-links/trust', { table_ids: [table.id], trusted })
  }
/>
<ReplaceLinkButton onreplace={replace} />
<Button kind="bare" tone="danger" onclick={() => tournament.sendWithUndo('table-links/end', { table_id: table.id })}>
  {t('table_links.end')}
</Button>

<style>
  .code {
    justify-self: center;
    width: 220px;
  }
  .hint {
    text-align: center;
  }
</style>
