// Narrowing the presets as a name is typed. Reading a whole name is left to Python.

const wordsIn = (/** @type {string} */ text) => text.toLowerCase().match(/[a-z&+]+/g) ?? [];
const numbersIn = (/** @type {string} */ text) => `${(text.match(/\d+/g) ?? []).join("/")}`;

/**
 * The games whose pays begin with the numbers typed, and that have a name with every word typed.
 * Those with the fewest words to spare come first, so "double bonus" is not Double Double Bonus.
 * @param {readonly Py.ListedFamily[]} families
 * @param {string} search
 */
export function matches(families, search) {
  const [words, numbers] = [wordsIn(search), numbersIn(search)];
  const found = families.flatMap((family) =>
    family.games.map((game) => {
      const names = [game.name, family.name, ...family.nicknames, ...game.nicknames];
      const hasPays = `${numbersIn(game.name)}/`.startsWith(`${numbers}/`) || !numbers;
      const spare = Math.min(...names.map((name) => spareLetters(words, wordsIn(name))));
      return { game, spare, hasPays };
    }),
  );
  // If the name is one family's own, another's presets are no answer for pays that it lacks.
  const isExact = words.length > 0 && numbers !== "" && found.some(({ spare }) => spare === 0);
  return found
    .filter(({ spare, hasPays }) => hasPays && (isExact ? spare === 0 : spare < Infinity))
    .sort((one, other) => (words.length ? one.spare - other.spare : 0))
    .map(({ game }) => game);
}

/** How much of a name was not typed, where each word typed begins one of its own. */
function spareLetters(/** @type {string[]} */ typed, /** @type {string[]} */ name) {
  const left = [...name];
  for (const word of typed) {
    const at = left.findIndex((own) => own.startsWith(word));
    if (at < 0) return Infinity;
    left.splice(at, 1);
  }
  return name.join("").length - typed.join("").length;
}
