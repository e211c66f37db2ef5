// What a view declares, and what it is given.

type Session<V extends ViewName = ViewName> = import("./session.js").Session<V>;

/** What a part that serves every view may use of a session. */
type AnySession = Omit<Session, "change"> & {
  change(change: { options: Changes; undo?: import("./session.js").Undo }): void;
};

/** What the goal's form may use of the session of any view that has one. */
type GoalSession = Omit<Session<GoalView>, "change"> & Pick<Session<"game">, "change">;

/** What a field may use of a session. */
type FieldSession = Pick<
  AnySession,
  "view" | "app" | "options" | "error" | "refusal" | "typing" | "text" | "stateOf" | "change"
>;

/** What the machine's editor may use of a session. Compare makes one for each of its machines. */
type MachineSession = Omit<FieldSession, "change"> &
  Pick<Session<"game">, "change" | "form" | "isRead" | "awaits" | "takesEdits"> & {
    /** What applies where a field is left empty. */
    usual?: Options;
  };

type Group = keyof typeof import("./nav.js").GROUPS;

/** What arrives when a view is loaded. */
interface ViewModule<V extends ViewName> {
  view: View<V>;
  solved: Py.Solved<Form<V>, Answer<V>>[];
}

declare module "view:*";

/** All that the page needs to know of a view. */
interface View<V extends ViewName> {
  /** One sentence on what it is for. */
  purpose: string;
  /** What the user has chosen or unfolded, which Share passes on with the answer. */
  opened?(session: Session<V>): Opened;
  /** A headline that the build already knows, to show while Python loads. */
  early?(options: Options): Py.Text | undefined;
  /** Notes of the view's own, to follow the answer's. */
  notes?(session: Session<V>): unknown[];
  /** What a frame calls its three panes, where the usual names would not suit. */
  panes?(session: Session<V>): { answer: string; input: string; figures: string };
  picture(session: Session<V>): unknown;
  /** Whether its goal stands as a bar above the answer. */
  hasBar?: boolean;
  form?(session: Session<V>): unknown;
  /** The part of the picture that is too long to stand above the form on a phone. */
  belowForm?(session: Session<V>): unknown;
  tables(session: Session<V>): unknown;
  /** How the figures come about: for the input on screen, or else in general. */
  method(session: Session<V>): unknown;
  /** Options that the page must supply where the user has not, such as a new seed. */
  missing?(options: Options): Options | null;
  /** The options that give someone else what is on screen, if these would not. */
  shared?(options: Options, answer: Answer<V>, form: Known<V>): Options;
  /** Whether the answer to these options is slow enough for the device to keep. */
  keepsAnswerTo?(options: Options): boolean;
  onAnswer?(session: Session<V>): void;
  onKey?(session: Session<V>, event: KeyboardEvent): void;
  /** Slow questions to have answered meanwhile, which quick ones do not interrupt. */
  backgroundQuestions?(session: Session<V>): Question[];
}
