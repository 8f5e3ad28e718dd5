/** A till request says what is known of some money, for the choice of the till that it goes through. */
export interface TillRequest {
  currency: string;
  /** A payment into or out of an account names its player. */
  player_id?: string;
  is_sale?: boolean;
  /** A free sale, or one on the slate, changes no money now. It is noted at a till only in case it is corrected later. */
  moves_no_money?: boolean;
  /** A refund names the till that took the money. */
  taken_by?: string | null;
}
