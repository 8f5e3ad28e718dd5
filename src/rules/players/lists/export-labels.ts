import { message, type Translate } from '../../core/message.ts';
import type { MembershipKind } from '../../membership/kinds.ts';
import type { Membership } from '../../membership/membership.ts';

const EXPORTED_COLUMNS = [
  'name',
  'nickname',
  'email',
  'phone',
  'notes',
  'id',
  'member_number',
  'first_name',
  'last_name',
  'country',
  'declines_rankings',
] as const;
export const EXPORTED_ID_COLUMN: number = EXPORTED_COLUMNS.indexOf('id');

/** An import passes these columns over, so that it never makes or ends a membership. */
const MEMBERSHIP_COLUMNS = ['status', 'kind', 'paid_until'] as const;

export interface ExportLabels {
  title: string;
  headings: string[];
}

/** Gives the words of an exported list of players. The export has to import back, so `columns.ts` must know each heading. */
export function playerExportLabels(translate: Translate, with_membership = false): ExportLabels {
  const columns = [...EXPORTED_COLUMNS, ...(with_membership ? MEMBERSHIP_COLUMNS : [])];
  return {
    title: translate(message('player_export.title')),
    headings: columns.map((column) => translate(message(`player_export_heading.${column}`))),
  };
}

export function membershipCells(
  { status, kind_id, last_day }: Membership,
  kinds: readonly MembershipKind[],
  translate: Translate,
): string[] {
  return [
    status === 'none' ? '' : translate(message(`membership.status.${status}`)),
    kinds.find(({ id }) => id === kind_id)?.name ?? '',
    last_day ?? '',
  ];
}
