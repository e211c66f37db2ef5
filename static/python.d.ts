// Written from Python's TypedDicts by `python3 build.py types`. Do not edit.

declare namespace Py {
  interface Views {
    race: { form: RaceForm; answer: RaceReport; edit: WriteSeats };
    draw: { form: DrawForm; answer: DrawReport; edit: AddLine };
    game: { form: GameForm; answer: GameReport; edit: AddLine };
  }

  type Text = string | (string | Cards | Figure)[];

  interface AddLine {
    kind: "add-line";
    line: string;
  }

  interface Cards {
    cards: string[];
  }

  interface Catalog {
    version: string;
    examples: Record<string, Solved<unknown, Report>>;
    defaults: Record<string, Record<string, string>>;
    goal_options: string[];
    default_target: string;
    decks: Record<string, string>;
    games: ListedGame[];
  }

  interface Column {
    label: string;
    kind: "text" | "number" | "fraction";
  }

  interface DealtSeat {
    name: string;
    items: string[];
    text: string;
    winning: boolean[];
    place: number;
    rescued: boolean;
  }

  interface DrawForm {
    hand: string[] | null;
    dead: string[] | null;
    hold: string[] | "best" | null;
    four_with_ace: boolean | null;
    goal: GoalForm;
  }

  interface DrawReport {
    question: Text;
    headline: Text;
    notes: Text[];
    table: Table;
    later?: Later[];
    excerpt?: Excerpt;
    holds: HoldBar[];
    details: (HoldDetails | null)[];
    not_allowed: string;
    wild: string[];
    whole_percent: string;
  }

  interface Excerpt {
    caption: string;
    rows: number;
  }

  interface Figure {
    figure: string;
  }

  interface GameForm {
    goal: GoalForm;
  }

  interface GameReport {
    question: Text;
    headline: Text;
    notes: Text[];
    table: Table;
    later?: Later[];
    excerpt?: Excerpt;
    exact: string;
    facts: [string, string][];
    bars: ReturnBar[];
  }

  interface GoalForm {
    game: string;
    wild: string;
    targets: Offer[];
    ticks: Tick[];
    or_better: boolean;
    rows: PayRow[];
    is_whole: boolean;
    addable: Offer[];
    echo: string;
  }

  interface HoldBar {
    cards: string[];
    best: boolean;
    size: number;
  }

  interface HoldDetails {
    cost: (string | Cards | Figure)[];
    outs: Outs[];
    table: Table;
  }

  interface Later {
    text: string;
    pending: boolean;
  }

  interface ListedGame {
    id: string;
    name: string;
    family: string;
    pays: string;
    names: string[];
  }

  interface MethodBars {
    label: string;
    added: string;
    sizes: number[];
  }

  interface Offer {
    line: string;
    label: string;
  }

  interface Outs {
    label: string;
    cards: string[];
  }

  interface PayRow {
    line: string;
    label: string;
    typed: string | null;
    preset: string | null;
    cells: [string, string];
    problem: string;
  }

  interface Problem {
    option: string;
    message: string;
  }

  interface RaceForm {
    chips: SeatRow[] | null;
    last: number[] | null;
    denominations: [number, number] | null;
    stacks: boolean | null;
    rounding: string | null;
    rescue: string | null;
    max_seats: number;
  }

  interface RaceReport {
    question: Text;
    headline: Text;
    notes: Text[];
    table: Table;
    later?: Later[];
    excerpt?: Excerpt;
    read_as: string;
    causes: string;
    comparison: Table;
    chart: MethodBars[];
    bars: SeatBar[];
    run: RunReport | null;
    no_deal: string;
    ratio: number;
  }

  interface Reply<Form, Answer> {
    options?: Record<string, string>;
    refusal?: Problem;
    form?: Form;
    progress?: number;
    answer?: Answer;
    error?: Problem;
  }

  interface Report {
    question: Text;
    headline: Text;
    notes: Text[];
    table: Table;
    later?: Later[];
    excerpt?: Excerpt;
  }

  interface ReturnBar {
    label: string;
    value: string;
    size: number;
  }

  interface RunReport {
    sentence: string;
    kind: "cards" | "numbers" | "chips";
    seats: DealtSeat[];
  }

  interface SeatBar {
    chance: string;
    share: string;
    chance_size: number;
    share_size: number;
    odd: number;
    exchanged: number;
    last: boolean;
  }

  interface SeatRow {
    name: string;
    amount: number;
  }

  interface Solved<Form, Answer> {
    options: Record<string, string>;
    form: Form;
    answer: Answer;
  }

  interface Table {
    caption: string;
    columns: Column[];
    rows: Text[][];
  }

  interface Tick {
    line: string;
    or_better: boolean;
  }

  interface WriteSeats {
    kind: "write-seats";
    seats: SeatRow[];
  }
}
