<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { API_ROOT } from '#lib/api/send.ts';
  import { PageForm } from '#lib/stale-writes/page-form.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { legibleOnDark } from '#lib/public/branding.ts';
  import Logo from '#lib/public/Logo.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import { HEX_COLOUR, optional } from '#lib/ui/forms/field-parsers.ts';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { runWithUndo, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';
  import { MAX_LOGO_BYTES } from '#rules/core/limits.ts';
  import { guestNameStyle, NAME_STYLES, publicName } from '#rules/players/public-name.ts';

  const EXAMPLE = { name: t('branding.example_name'), nickname: t('branding.example_nickname') };
  const STYLES = NAME_STYLES.map((style) => [style, publicName(EXAMPLE, style)] as const);

  const session = useSession();
  const toasts = useToasts();
  const branding = fetched(() => session.watch('GET /venue/look'));
  const status = fetched(() => session.read('GET /status'));
  const form = new PageForm(() => {
    const { accent = null, names = 'full', guest_names = null } = branding.value ?? {};
    return { accent, names, guest_names };
  });
  const { accent } = $derived(form.edited);
  let picker: HTMLInputElement | undefined = $state();

  async function save(): Promise<void> {
    const { seen, edited } = form;
    const saved = await session.save('PUT /venue/look', { seen, edited });
    if (!saved) return;
    form.reset(saved.after);
    toasts.show('success', t('branding.changed'));
  }

  function logoStep(file: Blob | null, text: string): UndoableStep {
    return {
      text,
      run: () => (file ? session.write('PUT /venue/logo', { file }) : session.write('DELETE /venue/logo')),
    };
  }

  /** The box keeps only one logo, so the old one is fetched first, for Undo to put back. */
  async function changeLogo(file: Blob | null): Promise<void> {
    const reply = await fetch(`${API_ROOT}/venue/logo`).catch(() => null);
    if (!reply || !(reply.ok || reply.status === 404)) return toasts.show('error', t('branding.felt_is_not_answering'));
    const former = reply.ok ? await reply.blob() : null;
    const text = file ? t('branding.changed') : t('branding.the_logo_was_removed');
    await runWithUndo(toasts, logoStep(file, text), logoStep(former, t('branding.logo_restored')));
  }

  async function upload(): Promise<void> {
    const file = picker?.files?.[0];
    if (!file || !picker) return;
    if (file.size > MAX_LOGO_BYTES) toasts.show('error', t('branding.logo_too_large'));
    else await changeLogo(file);
    picker.value = '';
  }
</script>

{#if branding.value}
  <h2 class="eyebrow">{t('branding.title')}</h2>
  <Form action={t('ui.save')} onsubmit={save}>
    <div class="card stack">
      <Logo --size="48px" logo_id={branding.value.logo_id} />
      <div class="row">
        <Button wide onclick={() => picker?.click()}>
          {branding.value.logo_id ? t('branding.change_the_logo') : t('branding.add_a_logo')}
        </Button>
        {#if branding.value.logo_id}<Button
            icon={Trash}
            label={t('branding.remove_the_logo')}
            onclick={() => changeLogo(null)}
          />{/if}
        <input type="file" accept="image/png,image/jpeg,image/webp" hidden onchange={upload} bind:this={picker} />
      </div>
      <div class="row accent">
        <div class="grow">
          <ParsedField
            label={t('branding.accent_colour')}
            placeholder={t('branding.felts_green')}
            parser={optional(HEX_COLOUR)}
            bind:value={() => accent ?? undefined, (typed?: string) => (form.edited.accent = typed ?? null)}
          />
        </div>
        <label style:background={legibleOnDark(accent ?? '#a6e3a1')}>
          <input
            type="color"
            aria-label={t('branding.pick_the_accent_colour')}
            bind:value={() => accent ?? '#a6e3a1', (picked: string) => (form.edited.accent = picked)}
          />
        </label>
      </div>
      <SelectField label={t('branding.names_appear_as')} options={STYLES} bind:value={form.edited.names} />
      {#if status.value?.guest_port}
        {const example = $derived(publicName(EXAMPLE, guestNameStyle(form.edited.names)))}
        <SelectField
          label={t('branding.guest_names')}
          hint={t('branding.guest_names_hint')}
          options={[[null, t('branding.guest_names_default', { example })], ...STYLES]}
          bind:value={form.edited.guest_names}
        />
      {/if}
    </div>
  </Form>
{/if}

<style>
  .accent {
    align-items: start;
  }
  label {
    display: flex;
    margin-top: 22px;
    border-radius: var(--radius);
  }
  label:focus-within {
    outline: 2px solid var(--accent);
  }
  [type='color'] {
    width: var(--target);
    height: var(--target);
    opacity: 0;
  }
</style>
