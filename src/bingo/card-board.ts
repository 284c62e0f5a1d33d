import { ReadonlyBoard } from '../board/board.js';
import { EMPTY, type Marks } from '../board/marks.js';
import type { Hall } from './game/hall.js';
import { isTicket, layoutOfCard } from './tickets.js';

/** A card as a board, which reads its marks from the hall whenever they have changed. */
export class CardBoard extends ReadonlyBoard {
  constructor(
    private readonly hall: Hall,
    private readonly card: number,
  ) {
    super(hall.roster.cards[card], hall.marksOf(card, EMPTY));
    this.revision = hall.revision;
    const shown = hall.roster.cards[card];
    this.blanks = isTicket(shown) ? layoutOfCard(shown).blanks : undefined;
  }

  override get marks(): Marks {
    if (this.revision !== this.hall.revision) {
      this.store = this.hall.marksOf(this.card, EMPTY);
      this.revision = this.hall.revision;
    }
    return this.store;
  }
}
