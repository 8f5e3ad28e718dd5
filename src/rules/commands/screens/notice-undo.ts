import { isSame } from '../../core/equality.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { isShowing } from '../../screens/active-notices.ts';
import type { Announcement, CalledClock, NoticeChange } from '../../screens/notices.ts';

/** The screens have room for `limit` notices of one kind, no two of which may agree in the field `unique_by`. */
interface Room<Notice> {
  limit: number;
  unique_by: keyof Notice;
}

/** Guards the undo of a change to a list of notices. What has been done since to the others makes no difference. */
export function requireReversible<Notice extends Announcement | CalledClock>(
  list: readonly Notice[],
  { from, to }: NoticeChange<Notice>,
  { limit, unique_by }: Room<Notice>,
  at_ms: number,
): Refusal | null {
  const showing = (notices: readonly Notice[]): Notice[] => notices.filter((notice) => isShowing(notice, at_ms));
  const others = showing(list).filter((notice) => !to.some((own) => isSame(own, notice)));
  const is_replaced = [...from, ...to].some((own) =>
    others.some((other) => other.number === own.number || other[unique_by] === own[unique_by]),
  );
  if (is_replaced) return refuse('changed_since.notice');
  if (showing(to).some((own) => !list.some((notice) => isSame(own, notice))))
    return refuse('changed_since.notice_taken_down');
  return others.length + showing(from).length > limit ? refuse('too_many_notices', { limit }) : null;
}
