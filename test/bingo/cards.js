import { BingoCard } from 'gridrules/bingo';

export const cardsOf = (...grids) => grids.map((grid) => BingoCard.from(grid));
