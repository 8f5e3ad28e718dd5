declare global {
  namespace App {
    interface PageState {
      /**
       * This is the page that asked for a sign-in. It is kept out of the URL, where a link could plant another site.
       */
      return_to?: string;
      /** This says why the operator was signed out. */
      reason?: string;
      /** This is the player whose card was scanned, and whose buy-in should open. */
      buy_in_id?: string;
      /** This player's sheet should open. */
      shown_player_id?: string;
    }
  }
}

export {};
