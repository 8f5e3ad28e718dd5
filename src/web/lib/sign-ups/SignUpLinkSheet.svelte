<script lang="ts">
  import { homeLink, publicAddress } from '#lib/box-address.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import CopyableLine from '#lib/ui/CopyableLine.svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const tournament = useTournament();
  const { public_key } = $derived(tournament.view);
</script>

<Sheet title={t('sign_ups.link')}>
  {#await Promise.all([homeLink(public_key), publicAddress()])}
    <Skeleton heights={[200]} />
  {:then [link, public_address]}
    <div class="code"><QrCode --size="200px" text={link} label={t('sign_ups.link')} /></div>
    {#if !public_address}<p class="small muted">{t('sign_ups.link_only_in_room')}</p>{/if}
    <CopyableLine text={link} action={t('sign_ups.copy_link')} kind="solid" />
  {/await}
</Sheet>

<style>
  .code {
    justify-self: center;
  }
</style>
