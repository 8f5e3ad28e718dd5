import { message, verbatim, type Message } from '../core/message.ts';

/** This says what a money line's `till_id` stands for. */
export interface TillName {
  kind: 'till' | 'box';
  /** This is the id of the named till, which all its shifts share, or that of the box's tournament. */
  id: string;
  name: string;
}

export function tillLabel({ kind, name }: Pick<TillName, 'kind' | 'name'>): Message {
  return kind === 'till' ? verbatim(name) : message('name.box', { tournament: name });
}
