import { layoutKey, type Layout } from '../board/layout.js';
import type { StoredStrategy } from '../strategies/strategy.js';
import { bingo90 } from './card/formats.js';
import { dependsOnFreeCells } from './game/prize.js';
import { sampleCards } from './card/deal.js';
import type { GameParts } from './setup.js';
import { storeCards } from './stored-cards.js';
import { storePrize } from './stored-prizes.js';
import { layoutOfCard } from './tickets.js';
import type { StoredBingoGame } from './game/types.js';

/** A key is left out if the game does not use what it is for. */
export function storeGame(parts: GameParts): StoredBingoGame {
  const { format, hall, draw, referee } = parts;
  const { prizes, balls } = hall;
  const joins = referee.joins.list.map((join) => ({ ...join }));
  const winners = prizes.flatMap((_, prize) => referee.winners(prize));
  return {
    format: 'gridrules/bingo',
    version: 1,
    ...(format ? { cardFormat: format.toJSON() } : {}),
    cards: storeCards(hall.roster.cards),
    prizes: storePrizes(parts),
    ...(referee.isStaged ? { staged: true } : {}),
    ...(balls.areListed ? { balls: [...balls.list] } : {}),
    ...(draw.seed === undefined ? { order: [...draw.order] } : { seed: draw.seed }),
    calls: [...draw.callOf.keys()],
    ...(joins.length > 0 ? { joins } : {}),
    ...(referee.needsClaims ? { claims: winners.map((claim) => ({ ...claim })) } : {}),
  };
}

/** Finding the layouts takes time, and only a prize that depends on the free cells needs them. */
function storePrizes(parts: GameParts): StoredStrategy[] {
  const { prizes } = parts.hall;
  const needsLayouts = prizes.some(dependsOnFreeCells);
  if (!needsLayouts) return prizes.map((prize) => prize.toStored());
  const layouts = layoutsInPlay(parts);
  // Tickets that join after loading will have other blanks than those in play.
  const laterLayouts = layouts[0].blanks ? sampleCards(bingo90()).map(layoutOfCard) : [];
  return prizes.map((prize) => storePrize(prize, layouts, laterLayouts));
}

/** Each layout that the cards have. A room that began empty was checked on a sample, so it counts. */
function layoutsInPlay({ format, hall }: GameParts): Layout[] {
  const samples = format ? sampleCards(format).slice(0, 1) : [];
  const layouts = [...hall.roster.distinctCards(), ...samples].map(layoutOfCard);
  return [...new Map(layouts.map((layout) => [layoutKey(layout), layout])).values()];
}
