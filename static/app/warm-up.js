// A first answer is slow: Python imports its view and builds its tables, and the browser has yet to
// optimise Python itself. So an idle page asks some questions whose answers nobody sees.

/** @param {import("../engine/client.js").Engine} engine */
export async function warmUp(engine) {
  /** @param {ViewName} view @param {Options} options */
  const ask = (view, options) => engine.warmUp({ view, options });
  for (const game of ["8/5 Jacks", "DDB"]) await ask("game", { game });
  for (const rank of "56789") {
    await ask("draw", { hand: `${rank}h Ah Kh Qh Jc` });
    await ask("race", { chips: `${rank} 1 2 3 4 1` });
    await ask("showdown", { hand: `${rank}32`, against: "J86", ranking: "2-7" });
  }
}
