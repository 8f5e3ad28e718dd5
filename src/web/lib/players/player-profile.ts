import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';
import type { ReplyTo } from '#lib/api/send.ts';
import { countryName } from './countries.ts';
import { language, t } from '#lib/text/staff.ts';

export type PlayerWithAccount = ReplyTo<'GET /players'>['items'][number];
/** A profile is a player as the venue knows them, apart from any tournament. */
export type PlayerProfile = Omit<PlayerWithAccount, 'account'>;

const PROFILE_DETAILS = [
  'nickname',
  'first_name',
  'last_name',
  'country',
  'member_number',
  'email',
  'phone',
  'notes',
] as const;
export type ProfileDetail = (typeof PROFILE_DETAILS)[number];

/** Lists the details that a player has, each with its text. */
export function detailsOfProfile(player: PlayerProfile): [ProfileDetail | 'declines_rankings', string][] {
  const shown = { ...player, country: player.country && countryName(player.country) };
  const given = PROFILE_DETAILS.flatMap((detail): [ProfileDetail, string][] =>
    shown[detail] ? [[detail, shown[detail]]] : [],
  );
  return player.declines_rankings ? [...given, ['declines_rankings', t('rankings.left_out')]] : given;
}

export function pageOfProfile({ id }: { id: string }): ResolvedPathname {
  return resolve('/(staff)/(venue)/players/[id]', { id });
}

const MONTHS = new Intl.DateTimeFormat(language, { month: 'short', year: 'numeric' });

function describeNamesake({ number, played, last_played_at_ms }: NonNullable<PlayerProfile['namesake']>): string[] {
  return [
    t('profile.record_number', { number }),
    last_played_at_ms === null
      ? t('profile.never_played')
      : t('profile.played_until', { played, month: MONTHS.format(last_played_at_ms) }),
  ];
}

/** Lists the details that tell one namesake from another. */
export function describeIdentity({
  nickname,
  member_number,
  email,
  phone,
  namesake,
}: Pick<PlayerProfile, 'nickname' | 'email' | 'phone'> & Partial<PlayerProfile>): string {
  return [
    nickname && t('profile.quoted_nickname', { nickname }),
    member_number && t('profile.short_member_number', { member_number }),
    email,
    phone,
    ...(namesake ? describeNamesake(namesake) : []),
  ]
    .filter(Boolean)
    .join(' · ');
}
