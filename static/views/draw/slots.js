// What a tap on the deck does to the hand. Taps fill its slots from left to right, so five taps
// give those five cards, whatever was there.

export const HAND_SIZE = 5;

/** Cards before slot `next` have been chosen. The rest are waiting to be replaced.
 * @typedef {{hand: string[], next: number}} Slots */

/** A whole hand is replaced from its start, and a short one is added to. @param {string[]} hand */
export const firstSlot = (hand) => (hand.length < HAND_SIZE ? hand.length : 0);

/**
 * @param {Slots} slots
 * @param {string} card
 * @returns {Slots | null} null if the hand is full and the tap changes nothing
 */
export function tapped({ hand, next }, card) {
  const chosen = hand.slice(0, next);
  if (chosen.includes(card)) {
    return { hand: hand.filter((other) => other !== card), next: next - 1 };
  }
  if (next === HAND_SIZE) return null;
  const waiting = hand.slice(next).filter((other) => other !== card);
  const surplus = Math.max(0, next + 1 + waiting.length - HAND_SIZE);
  return { hand: [...chosen, card, ...waiting.slice(surplus)], next: next + 1 };
}
