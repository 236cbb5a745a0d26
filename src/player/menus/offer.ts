import type { Offer } from '../../contract/game.js';
import { action, type Menu } from '../../menus/menu.js';

export function offerMenu(offer: Offer, choose: (card: number) => void, back: () => void): Menu {
  const items = offer.cards.map(({ label, text }, card) => ({
    ...action(label, () => choose(card)),
    id: `card ${card}`,
    detail: text,
  }));
  return { title: offer.title, lines: [], items, hasCards: true, back };
}
