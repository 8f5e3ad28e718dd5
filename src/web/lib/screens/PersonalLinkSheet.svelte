<script lang="ts">
  import { resolve } from '$app/paths';
  import { homeAddress } from '#lib/box-address.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import QrCode from '#lib/ui/QrCode.svelte';
  import ReplaceLinkButton from '#lib/ui/ReplaceLinkButton.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  let { id, name }: { id: string; name: string } = $props();

  const session = useSession();
  const toasts = useToasts();
  let link: string | undefined = $state();

  async function fetchLink(replace: boolean): Promise<void> {
    const reply = await session.ask('POST /players/{id}/link', { id, body: { replace } });
    if (!reply) return;
    link = `${await homeAddress()}${resolve('/me')}#${reply.key}`;
    if (replace) toasts.show('success', t('personal_link.replaced'));
  }
  void fetchLink(false);
</script>

<Sheet title={name}>
  {#if link}
    <div class="code" data-link={link}>
      <QrCode --size="240px" text={link} label={t('personal_link.label', { name })} />
    </div>
  {:else}
    <Skeleton heights={[240]} />
  {/if}
  <p class="muted">{t('personal_link.explanation')}</p>
  <ReplaceLinkButton onreplace={() => fetchLink(true)} />
</Sheet>

<style>
  .code {
    justify-self: center;
  }
</style>
