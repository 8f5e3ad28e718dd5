<script lang="ts">
  import Wallet from '@lucide/svelte/icons/wallet';
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { PageForm } from '#lib/stale-writes/page-form.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
  import PayeeFields from './PayeeFields.svelte';

  type Settings = ReplyTo<'GET /venue/account-use'>;

  let { stored }: { stored: Settings } = $props();

  const session = useSession();
  const toasts = useToasts();
  const form = new PageForm(() => stored);
  const is_in_use = $derived(stored.is_on || stored.payee !== null);

  /** Gives what the save replaced, or null if nothing was saved. */
  async function write(seen: Settings, edited: Settings): Promise<Settings | null> {
    const saved = await session.save('PUT /venue/account-use', { seen, edited });
    if (!saved) return null;
    // The box stores an IBAN with no spaces, so what it holds may differ from what was sent.
    form.reset((await session.read('GET /venue/account-use')) ?? saved.after);
    await session.refresh();
    return saved.before;
  }

  async function save(): Promise<void> {
    const before = await write(form.seen, form.edited);
    const after = form.seen;
    if (before) toasts.show('success', t('account_use.saved'), [undoAction(() => write(after, before))]);
  }
</script>

<section class="card folding">
  <Collapsible
    title={t('account_use.title')}
    status={stored.is_on ? t('account_use.on') : t('account_use.off')}
    open={is_in_use}
  >
    <Form action={t('account_use.save')} readonly={!session.may('admin')} editors="admin" onsubmit={save}>
      <SegmentedControl
        label={t('account_use.title')}
        options={[
          [false, t('account_use.off')],
          [true, t('account_use.on')],
        ]}
        bind:value={form.edited.is_on}
      />
      <p class="small muted">{t('account_use.hint')}</p>
      <h3 class="eyebrow">{t('payee.title')}</h3>
      <PayeeFields bind:payee={form.edited.payee} />
    </Form>
    <div class="lines">
      <MenuLine
        icon={Wallet}
        title={t('accounts.menu_detail')}
        detail={t('accounts.admin_detail')}
        href={resolve('/(staff)/(venue)/accounts')}
      />
    </div>
  </Collapsible>
</section>
