import { selectField } from "./fields.js";

const LIMITS = {
  0: "None",
  1: "One card",
  2: "Two cards",
  3: "Three cards",
  4: "Four cards",
  5: "All five",
};

/** @param {FieldSession} session */
export const discardLimit = (session) =>
  selectField(
    session,
    "max-discards",
    "Most that may be discarded",
    LIMITS,
    session.text("max-discards"),
    (limit) => session.change({ options: { "max-discards": limit } }),
  );
