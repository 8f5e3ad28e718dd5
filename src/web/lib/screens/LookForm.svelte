<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { legibleOnDark } from '#lib/room/brand.ts';
  import Logo from '#lib/room/Logo.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { HEX_COLOUR, optional } from '#lib/ui/notations.ts';
  import SelectField from '#lib/ui/SelectField.svelte';
  import { useToasts } from '#lib/ui/toasts.svelte.ts';
  import TypedField from '#lib/ui/TypedField.svelte';
  import { MAX_LOGO_BYTES } from '#rules/limits.ts';
  import { NAME_STYLES, publicName } from '#rules/players/public-name.ts';

  const EXAMPLE = { name: 'First Surname', nickname: 'Nickname, if they have one' };

  const session = useSession();
  const toasts = useToasts();
  const saved = fetched(() => session.read('GET /venue/look'));
  const [saved_accent, saved_names] = $derived([saved.value?.accent ?? undefined, saved.value?.names ?? 'full']);
  let accent = $derived(saved_accent);
  let names = $derived(saved_names);
  let picker: HTMLInputElement | undefined = $state();

  async function tell(write: Promise<unknown>): Promise<void> {
    if (await write) toasts.show('success', 'The screens have changed.');
    saved.reload();
  }

  async function upload(): Promise<void> {
    const file = picker?.files?.[0];
    if (!file || !picker) return;
    if (file.size > MAX_LOGO_BYTES) toasts.show('error', 'The logo can be at most 1 MB. Save it smaller.');
    else await tell(session.write('PUT /venue/logo', { file }));
    picker.value = '';
  }
</script>

{#if saved.value}
  <h2 class="eyebrow">On TVs and players' phones</h2>
  <Form action="Save" onsubmit={() => tell(session.write('PUT /venue/look', { body: { accent, names } }))}>
    <div class="card stack">
      <Logo --size="48px" logo_id={saved.value.logo_id} />
      <div class="row">
        <Button wide onclick={() => picker?.click()}>{saved.value.logo_id ? 'Change the logo' : 'Add a logo'}</Button>
        {#if saved.value.logo_id}<Button
            icon={Trash}
            label="Remove the logo"
            onclick={() => tell(session.write('DELETE /venue/logo'))}
          />{/if}
        <input type="file" accept="image/png,image/jpeg,image/webp" hidden onchange={upload} bind:this={picker} />
      </div>
      <div class="row accent">
        <div class="grow">
          <TypedField
            label="Accent colour"
            placeholder="Felt's green"
            notation={optional(HEX_COLOUR)}
            bind:value={accent}
          />
        </div>
        <label style:background={legibleOnDark(accent ?? '#a6e3a1')}>
          <input
            type="color"
            aria-label="Pick the accent colour"
            bind:value={() => accent ?? '#a6e3a1', (picked: string) => (accent = picked)}
          />
        </label>
      </div>
      <SelectField
        label="Names appear as"
        options={NAME_STYLES.map((style) => [style, publicName(EXAMPLE, style)] as const)}
        bind:value={names}
      />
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
