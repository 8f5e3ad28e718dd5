<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import RankingsFields from './RankingsFields.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Field from '#lib/ui/forms/Field.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { MAX_CONTACT_LENGTH, MAX_PLAYER_NOTES_LENGTH } from '#rules/core/limits.ts';
  import { visibleText } from '#rules/core/typed-text.ts';
  import { spellingKeyOf } from '#rules/players/search-keys.ts';
  import type { PlayerProfile } from './player-profile.ts';

  interface Props {
    /** With no `player`, the sheet adds a new one, whose name starts as `initial_name`. */
    player?: PlayerProfile;
    initial_name?: string;
    /** The sheet shows only the name and what rankings sites are told. */
    is_for_rankings?: boolean;
    onback?: () => void;
    onsaved: () => unknown;
  }

  let { player, initial_name = '', is_for_rankings = false, onback, onsaved }: Props = $props();

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const initial = untrack(() => player);
  let name = $state(initial?.name ?? untrack(() => initial_name));
  let nickname = $state(initial?.nickname ?? '');
  let email = $state(initial?.email ?? '');
  let phone = $state(initial?.phone ?? '');
  let member_number = $state(initial?.member_number ?? '');
  let notes = $state(initial?.notes ?? '');
  let first_name = $state(initial?.first_name ?? '');
  let last_name = $state(initial?.last_name ?? '');
  let country = $state(initial?.country ?? null);
  let declines_rankings = $state(initial?.declines_rankings ?? false);

  const alike = fetched(async () => (name.trim() ? session.read('GET /players', { query: { q: name } }) : null));
  const namesake = $derived(
    alike.value?.items.find((other) => other.id !== initial?.id && spellingKeyOf(other.name) === spellingKeyOf(name)),
  );

  async function save(): Promise<boolean> {
    // A field that was left alone goes back as it came, so that it doesn't count as changed.
    const valueOf = (text: string, was: string | null = null): string | null =>
      text === was ? was : visibleText(text) || null;
    const edited = {
      name,
      nickname: valueOf(nickname, initial?.nickname),
      email: valueOf(email, initial?.email),
      phone: valueOf(phone, initial?.phone),
      member_number: valueOf(member_number, initial?.member_number),
      notes: valueOf(notes, initial?.notes),
      first_name: valueOf(first_name, initial?.first_name),
      last_name: valueOf(last_name, initial?.last_name),
      country,
      declines_rankings,
    };
    const saved = initial
      ? await session.save('PATCH /players/{id}', { id: initial.id, seen: initial, edited })
      : await session.write('POST /players', { body: edited });
    if (!saved) return false;
    toasts.show(
      'success',
      'after' in saved ? t('profile.updated', { name: saved.after.name }) : t('profile.added', { name }),
    );
    onsaved();
    return true;
  }
</script>

<Sheet title={initial?.name ?? t('profile.add_a_player')} {onback}>
  <Form
    action={initial ? t('ui.save') : namesake ? t('profile.add_another_with_this_name') : t('profile.add_player')}
    onsubmit={() => sheets.closeAfter(save())}
  >
    <TextField
      label={t('profile.name')}
      hint={namesake ? t('profile.namesake_exists', { name: namesake.name }) : t('profile.the_rest_can_be_left_empty')}
      data-first-focus={initial ? undefined : true}
      bind:value={name}
    />
    {#if !is_for_rankings}
      <TextField label={t('profile.detail.nickname')} required={false} bind:value={nickname} />
      <TextField
        label={t('profile.detail.email')}
        inputmode="email"
        required={false}
        maxlength={MAX_CONTACT_LENGTH}
        bind:value={email}
      />
      <TextField
        label={t('profile.detail.phone')}
        type="tel"
        required={false}
        maxlength={MAX_CONTACT_LENGTH}
        bind:value={phone}
      />
      {#if initial?.member_number}<TextField
          label={t('profile.detail.member_number')}
          required={false}
          bind:value={member_number}
        />{/if}
      <Field label={t('profile.detail.notes')}>
        {#snippet children(control)}
          <textarea {...control} maxlength={MAX_PLAYER_NOTES_LENGTH} bind:value={notes}></textarea>
        {/snippet}
      </Field>
    {/if}
    <RankingsFields {name} open={is_for_rankings} bind:first_name bind:last_name bind:country bind:declines_rankings />
  </Form>
</Sheet>

<style>
  textarea {
    height: 88px;
    padding-block: var(--space-2);
    resize: vertical;
  }
</style>
