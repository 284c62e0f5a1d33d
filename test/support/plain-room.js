// A bingo room written as plainly as it can be. It keeps only what happened, and works out every
// answer afresh. A prize is a function of a card's grid and the set of called balls.

export class PlainRoom {
  cards = [];
  calls = [];
  /** The good claims, each `{ card, prize, call }`. */
  claims = [];

  constructor({ prizes, claims, staged }) {
    Object.assign(this, { prizes, needsClaims: claims, staged });
  }

  add(grid) {
    return this.cards.push({ grid, missed: this.calls.length }) - 1;
  }

  undo() {
    if (this.calls.length === 0) return false;
    this.claims = this.claims.filter(({ call }) => call < this.calls.length);
    this.calls.pop();
    for (const card of this.cards) card.missed = Math.min(card.missed, this.calls.length);
    return true;
  }

  /** The prizes that a plain claim can be for. */
  claimable() {
    return this.staged ? [...this.prizes.keys()] : [0];
  }

  prizeToClaim() {
    return this.claimable().find((prize) => this.wonOn(prize) >= this.calls.length) ?? null;
  }

  claim(card, prize = this.prizeToClaim() ?? this.claimable().at(-1)) {
    const winners = this.winners(prize);
    if (winners.some((winner) => winner.card === card)) return 'won';
    if (this.bingoCalls(prize)[card] === null) return 'false';
    if (winners.some(({ call }) => call < this.calls.length)) return 'late';
    this.claims.push({ card, prize, call: this.calls.length });
    return 'won';
  }

  /** For each card, the first call on which it was in the room and complete, with the prize open. */
  bingoCalls(prize) {
    const opensAfter = this.staged && prize > 0 ? this.wonOn(prize - 1) : 0;
    return this.cards.map(({ grid, missed }) => {
      for (let call = 1; call <= this.calls.length; call++) {
        const isComplete = this.prizes[prize](grid, new Set(this.calls.slice(0, call)));
        if (isComplete && call > missed && call > opensAfter) return call;
      }
      return null;
    });
  }

  bingos(prize) {
    return this.bingoCalls(prize).flatMap((call, card) => (call ? [{ card, prize, call }] : []));
  }

  winners(prize) {
    const all = this.needsClaims
      ? this.claims.filter((claim) => claim.prize === prize)
      : this.bingos(prize);
    const first = Math.min(...all.map(({ call }) => call));
    return all.filter(({ call }) => call === first).sort((a, b) => a.card - b.card);
  }

  wonOn(prize) {
    return this.winners(prize)[0]?.call ?? Infinity;
  }

  /** The bingos that the latest call announces. A staged game announces only the open prize's. */
  latestBingos() {
    const latest = this.calls.length;
    return [...this.prizes.keys()]
      .filter((prize) => !this.staged || this.wonOn(prize) >= latest)
      .flatMap((prize) => this.bingos(prize).filter(({ call }) => call === latest))
      .sort((a, b) => a.card - b.card);
  }

  stage() {
    const open = [...this.prizes.keys()].filter((prize) => this.wonOn(prize) === Infinity);
    return this.staged ? (open[0] ?? null) : null;
  }
}
