// Works out what each player paid and received from a tournament's receipts, as a bookkeeper would. It imports nothing.

const SUBJECTS = {
  'buy-in': 'purchases',
  're-entry': 'purchases',
  rebuy: 'purchases',
  'add-on': 'purchases',
  'last-longer': 'stakes',
  'high hand': 'stakes',
  'side pots': 'side_pot',
  'side pots returned': 'side_pot',
  prize: 'prize',
  'prize returned': 'prize',
  bounties: 'bounty',
  'bounties returned': 'bounty',
  'debt paid': 'tab',
  'overpayment returned': 'tab',
  'deduction for the staff': 'staff',
  'deduction returned by the staff': 'staff',
  'deduction for charity': 'charity',
  'deduction returned by charity': 'charity',
};

function read({ item, amount, method }) {
  const [, void_note, , refund_note, name] = /^(void: )?(corrected )?(refund of )?(.*)$/.exec(item);
  if (!SUBJECTS[name]) throw new Error(`A receipt says "${item}", which the model can't read`);
  return { name, subject: SUBJECTS[name], is_void: !!void_note, is_refund: !!refund_note, amount, method };
}

const total = (lines) => lines.reduce((sum, { amount }) => sum + amount, 0);

export class ReceiptModel {
  /**
   * Each player has an account. `purchases` and `stakes` are what they have bought and not had refunded, `handed` what
   * they have handed over on balance, `tab` what they still owe for those, and `prize`, `bounty` and `side_pot` what
   * they have been paid.
   */
  accounts = new Map();
  methods = { cash: { in: 0, out: 0 }, card: { in: 0, out: 0 }, transfer: { in: 0, out: 0 } };
  /** These totals come from the receipts that have no player. */
  paid_out = { staff: 0, charity: 0 };
  /** This list holds every line so far, with its receipt's player and time. */
  lines = [];

  accountOf(player_id) {
    return (
      this.accounts.get(player_id) ?? {
        purchases: 0,
        stakes: 0,
        handed: 0,
        tab: 0,
        prize: 0,
        bounty: 0,
        side_pot: 0,
        bought: {},
      }
    );
  }

  get all_paid_out() {
    return this.paid_out.staff + this.paid_out.charity;
  }

  #book(player_id, lines) {
    const account = this.accountOf(player_id);
    for (const { name, subject, is_void, is_refund, amount, method } of lines) {
      if (method === 'later') account.tab += amount;
      else account.handed += amount;
      if (subject === 'purchases' || subject === 'stakes') {
        account[subject] += amount;
        account.bought[name] = (account.bought[name] ?? 0) + (is_void === is_refund ? 1 : -1);
      } else account[subject] -= amount;
    }
    this.accounts.set(player_id, account);
  }

  take({ player_id, player_name, at_ms, lines: written }) {
    const lines = written.map(read);
    if (player_id === null) for (const { subject, amount } of lines) this.paid_out[subject] -= amount;
    else this.#book(player_id, lines);
    this.lines.push(...written.map((line) => ({ ...line, player_id, player_name, at_ms })));

    // A debt set against a prize on one receipt changes hands as one sum. A void takes back a sum that was written
    // down.
    for (const [method, flow] of Object.entries(this.methods)) {
      const own = lines.filter((line) => line.method === method);
      const handed = total(own.filter(({ is_void }) => !is_void));
      const voided = -total(own.filter(({ is_void }) => is_void));
      flow.in += Math.max(0, handed) - Math.max(0, voided);
      flow.out += Math.max(0, -handed) - Math.max(0, -voided);
    }
  }

  totalOf(key) {
    return [...this.accounts.values()].reduce((sum, account) => sum + account[key], 0);
  }
}
