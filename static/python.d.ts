// Written from Python's TypedDicts by `python3 build.py types`. Do not edit.

declare namespace Py {
  interface Views {
    race: { form: RaceForm; answer: RaceReport; edit: SetAmount | Rename | Mark | SetCards | Remove | AddSeat | RunAnew | NextColourUp };
    draw: { form: DrawForm; answer: DrawReport; edit: AddLine | NameGame };
    showdown: { form: ShowdownForm; answer: ShowdownReport; edit: never };
    game: { form: GoalOnlyForm; answer: GameReport; edit: AddLine | NameGame };
    chart: { form: GoalOnlyForm; answer: ChartReport; edit: AddLine | NameGame | LineEdit };
    practice: { form: GoalOnlyForm; answer: PracticeReport; edit: AddLine | NameGame | OpenRecord | DealRequest };
    bankroll: { form: GoalOnlyForm; answer: BankrollReport; edit: AddLine | NameGame | UnitEdit };
    compare: { form: CompareForm; answer: CompareReport; edit: AddMachines | PasteMachines | ChangeMachine | RemoveMachine };
  }

  type OptionName = "against" | "bankroll" | "call" | "cards" | "cashback" | "chart" | "chart-of" | "chips" | "coin" | "coin-in" | "columns" | "correct" | "count-off" | "dead" | "deal" | "deals" | "draws" | "drill" | "explain" | "feature" | "four-with-ace" | "free-play" | "from" | "game" | "games" | "hand" | "hand-pay" | "hands" | "hold" | "hours" | "judge" | "keep" | "last" | "line" | "lines" | "max-discards" | "multipliers" | "name" | "pace" | "pay-column" | "pays" | "pays-for" | "plays" | "pot" | "ranking" | "rescue" | "risk" | "roster" | "rounding" | "seat" | "seed" | "showing" | "skip" | "split" | "stacks" | "target" | "to" | "together" | "wild";

  type Text = string | (string | Cards | Figure)[];

  interface AddLine {
    kind: "add-line";
    line: string;
  }

  interface AddMachines {
    kind: "add";
    machines: Record<string, string>[];
  }

  interface AddSeat {
    kind: "add";
    after: number;
    amount: number;
  }

  interface AnswerWarning {
    text: string;
    fix?: Button;
  }

  interface Axis {
    label: string;
    ticks: AxisTick[];
  }

  interface AxisTick {
    at: number;
    text: string;
  }

  interface BankrollReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    facts: [string, string][];
    figures: PlotAndTable[];
  }

  interface Branch {
    depth: number;
    text: string;
    product: string;
  }

  interface Button {
    label: string;
    options: Record<string, string | null>;
  }

  interface Cabinet {
    lines: PayLine[];
    plays: number;
    bet: number;
    credits_for_one: number;
    money: CabinetMoney | null;
    showing: number[];
    wild: string[];
  }

  interface CabinetMoney {
    sign: string;
    credit: number;
  }

  interface Cards {
    cards: string[];
  }

  interface Catalog {
    examples: Record<string, Solved<unknown, Report>>;
    openings: Record<string, Solved<unknown, Report>>;
    defaults: Record<string, Record<string, string>>;
    retained: Record<string, string[]>;
    accumulating: string[];
    machines_only: string[];
    goal_options: string[];
    chart_options: string[];
    default_target: string;
    usual_machine: Record<string, string>;
    table_game: string;
    decks: Record<string, string>;
    rankings: Record<string, ListedRanking>;
    features: Record<string, string>;
    families: ListedFamily[];
  }

  interface ChangeMachine {
    kind: "change";
    place: number;
    options: Record<string, string | null>;
    edit?: AddLine | NameGame | null;
  }

  interface ChartHold {
    hold: number;
    name: string;
    loss: number;
    lesson: string;
    text: string;
    contrasts: Contrast[];
  }

  interface ChartReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    title: string;
    origin: string;
    source_game: string;
    written: string;
    sections: Section[];
    how_to_play: string[];
    footnotes: string[];
    terms: Record<string, Term>;
    cost: string;
    levels: Record<string, ShownLevel>;
    covered: HoldGroup[][] | null;
    lengths: Lengths | null;
    lookup: Lookup | null;
    exceptions: ShownDeviation[] | null;
    differences: ShownDeviation[];
  }

  interface Checkbox {
    line: string;
    or_better: boolean;
  }

  interface Column {
    label: string;
    kind: "text" | "number" | "fraction";
  }

  interface CompareForm {
    machines: ListedMachine[];
  }

  interface CompareReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    machines: ShownMachine[];
    waiting: string[];
    plot: Plot | null;
  }

  interface Contrast {
    cost: string;
    lines: Difference[];
  }

  interface Course {
    perfect: number;
    lessons: ShownLesson[];
  }

  interface DealReply {
    deal?: ShownDeal;
    course?: Course;
    charted?: Record<string, ChartHold | null>;
  }

  interface DealRequest {
    kind: "deal";
    seed: string;
    deals: WantedDeal[];
    uncharted: string[];
    showing?: Record<string, number[]>;
  }

  interface DealtSeat {
    name: string;
    items: string[];
    text: string;
    winning: boolean[];
    place: number;
    rescued: boolean;
  }

  interface Difference {
    label: string;
    yours: string;
    better: string;
  }

  interface DrawForm {
    hand: string[];
    dead: string[];
    not_cards: Record<string, string[]>;
    hold: string[] | "best" | null;
    four_with_ace: boolean | null;
    explain: boolean;
    goal: GoalForm;
    lowball: LowballForm | false;
  }

  interface DrawReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    holds: HoldBar[];
    details: (HoldDetails | null)[];
    not_allowed: string;
    wild: string[];
    whole_percent: string;
  }

  interface DrawnPlay {
    next: string[];
    multiplier: number;
  }

  interface Example {
    cards: string[];
    caption: string;
  }

  interface Excerpt {
    caption?: string;
    rows?: number;
    columns?: string[];
  }

  interface FeatureForm {
    id: string;
    cells: MultiplierCell[];
    caveat: string;
    is_by_line: boolean;
  }

  interface Figure {
    figure: string;
  }

  interface GameReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    exact: string;
    facts: [string, string][];
    bars: ReturnBar[];
  }

  interface GoalForm {
    game: string;
    game_name: string;
    game_pays: string;
    wild: string;
    jokers: number;
    pasted: PastedColumns | null;
    targets: Offer[];
    ticks: Checkbox[];
    or_better: boolean;
    rows: PayRow[];
    is_whole: boolean;
    addable: Offer[];
    echo: string;
    title: string;
    machine: MachineSummary | null;
    listed: string;
    stakes: Record<string, string>;
    sign: string;
    meter: string;
    feature: FeatureForm;
  }

  interface GoalOnlyForm {
    goal: GoalForm;
  }

  interface HoldBar {
    cards: string[];
    best: boolean;
    size: number;
  }

  interface HoldDetails {
    cost: (string | Cards | Figure)[];
    outs: Outs[];
    outcomes: OutcomeShare[];
    table: Table;
    working: Step[];
  }

  interface HoldGroup {
    label: string;
    holds: string[];
    more: string;
  }

  interface Later {
    text: string;
    pending: boolean;
  }

  interface Lengths {
    choices: string[];
    counts: number[];
    chosen: number;
    pocket: number;
    full: number;
    plot: Plot;
    table: Table;
  }

  interface LineEdit {
    kind: "up" | "down" | "drop";
    line: string;
    chart: string;
  }

  interface ListedFamily {
    name: string;
    nicknames: string[];
    wild: string;
    games: ListedGame[];
  }

  interface ListedGame {
    id: string;
    name: string;
    nicknames: string[];
  }

  interface ListedMachine {
    fields: Record<string, string>;
    goal: GoalForm;
    problem: Problem | null;
  }

  interface ListedRanking {
    label: string;
    decks: Record<string, string>;
  }

  interface Lookup {
    number: number;
    rule: string;
    hand: string[];
    text: Text;
    is_problem: boolean;
  }

  interface LowballForm {
    ranking: string;
    draws: number;
    target: string;
    targets: Record<string, string>;
  }

  interface MachineSummary {
    title: string;
    details: string;
    options: Record<string, string>;
  }

  interface Mark {
    kind: "mark";
    place: number;
    on: boolean;
  }

  interface MethodBars {
    label: string;
    added: string;
    sizes: number[];
  }

  interface MultiplierCell {
    key: string;
    label: string;
    text: string;
    standard: string;
  }

  interface NameGame {
    kind: "name-game";
    name: string;
  }

  interface NextColourUp {
    kind: "next";
  }

  interface Offer {
    line: string;
    label: string;
  }

  interface OpenRecord {
    kind: "open-record";
    id: string;
  }

  interface OutcomeShare {
    label: string;
    short: string;
    chance: string;
    size: number;
    shade: number;
  }

  interface Outs {
    label: string;
    cards: string[];
  }

  interface PasteMachines {
    kind: "paste";
    text: string;
  }

  interface PastedColumns {
    labels: string[];
    column: number;
    coins: number;
  }

  interface PayLine {
    label: string;
    credits: number;
    text: string;
    earns: number;
  }

  interface PayRow {
    line: string;
    label: string;
    typed: string | null;
    preset: string | null;
    cells: [string, string];
    problem: string;
  }

  interface Plot {
    description: string;
    x: Axis;
    y: Axis;
    style: "line" | "area" | "dots";
    points: [number, number][];
    marks: PlotMark[];
  }

  interface PlotAndTable {
    plot: Plot;
    table: Table;
  }

  interface PlotMark {
    x: number;
    y: number;
    label: string;
    is_main: boolean;
  }

  interface PracticeReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    title: string;
    table_id: string;
    score_words: [string, string];
    seed: string | null;
    is_random: boolean;
    by_chart: boolean;
    correct: string;
    cabinet: Cabinet;
    hands: string[][];
    dealt?: DealReply;
  }

  interface Problem {
    option: string;
    message: string;
    choices: Button[];
    view?: string;
  }

  interface QuizQuestion {
    question: Text;
    answer: Text;
  }

  interface RaceForm {
    chips: Seating;
    text: string;
    shared: Record<string, string | null>;
    has_own: boolean;
    sheet: ShownSheet;
    denominations: [number, number] | null;
    stacks: boolean;
    together: boolean | null;
    explain: boolean;
    rounding: string | null;
    rescue: string | null;
    rulebooks: Rulebook[];
  }

  interface RaceReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    read_as: string;
    tables: TableReport[];
    totals: RoomTotals;
    is_run: boolean;
    no_deal: string;
    ratio: number;
    next_colour_up: [number, number] | null;
    working: RaceWorking | null;
  }

  interface RaceWorking {
    seat: number;
    steps: Step[];
    tree: Branch[];
  }

  interface Remove {
    kind: "remove";
    place: number;
  }

  interface RemoveMachine {
    kind: "remove";
    place: number;
  }

  interface Rename {
    kind: "rename";
    place: number;
    name: string;
  }

  interface Reply<Form, Answer> {
    options?: Record<string, string>;
    notice?: string;
    refusal?: Problem;
    form?: Form;
    progress?: number;
    answer?: Answer;
    error?: Problem;
  }

  interface Report {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
  }

  interface ReturnBar {
    label: string;
    value: string;
    size: number;
  }

  interface RoomTotals {
    facts: [string, string][];
    table: Table | null;
  }

  interface Rulebook {
    name: string;
    rounding: string;
    rescue: string;
  }

  interface RunAnew {
    kind: "run";
    tables: number[];
    seed: string | null;
    start: number | null;
  }

  interface RunReport {
    sentence: string;
    kind: "cards" | "numbers" | "chips";
    seats: DealtSeat[];
  }

  interface Seat {
    text: string;
    cards: string[];
    drawn: number | null;
    description: string;
    label: string;
  }

  interface SeatBar {
    chance: string;
    share: string;
    chance_size: number;
    share_size: number;
    odd: number;
    due: number;
    exchanged: number | null;
    last: boolean;
  }

  interface SeatRow {
    name: string;
    label: string;
    apart: string;
    amount: number;
    marked: boolean;
    cards: string;
  }

  interface Seating {
    tables: TableSeats[];
    can_pool: boolean;
    is_list: boolean;
  }

  interface Section {
    title: string;
    lines: ShownLine[];
  }

  interface SetAmount {
    kind: "amount";
    place: number;
    text: string;
    was: number;
    is_final: boolean;
  }

  interface SetCards {
    kind: "cards";
    place: number;
    text: string;
    is_final: boolean;
  }

  interface ShowdownForm {
    hand: string[] | null;
    dead: string[] | null;
    hold: string[] | "best" | null;
    opponents: Seat[];
    most_opponents: number;
    descriptions: Record<string, string>[];
    ranking: string | null;
    wild: string;
    jokers: number;
    explain: boolean;
  }

  interface ShowdownReport {
    question: Text;
    statement: string;
    headline: Text;
    notes: Text[];
    table: Table;
    warnings?: AnswerWarning[];
    later?: Later[];
    small_print?: string[];
    quiz?: QuizQuestion[];
    is_partial?: boolean;
    excerpt?: Excerpt;
    players: ShownPlayer[];
    hold: string[];
    holds: HoldBar[];
    ranking: Table;
    final_hands: Table;
    pot: string;
    wild: string[];
    working: Step[];
  }

  interface ShownColumn {
    label: string;
    samples: string[];
    role: "name" | "chips" | "table" | "seat" | "skip";
  }

  interface ShownDeal {
    number: number;
    id: string;
    hand: string[];
    best: number[];
    best_in_words: Text;
    holds: ShownHold[];
    plays: DrawnPlay[];
  }

  interface ShownDeviation {
    text: string;
    hand: string[];
    played: string[];
    better: string[];
    how_often: string;
    cost: string;
  }

  interface ShownHold {
    name: string;
    loss: number;
    credits: number;
    contrast: Contrast;
    made: string;
    lines: number[];
  }

  interface ShownLesson {
    id: string;
    number: number;
    words: string;
    chance: number;
    is_rule: boolean;
  }

  interface ShownLevel {
    size: string;
    cost: string;
  }

  interface ShownLine {
    number: number;
    name: string;
    text: string;
    label: string;
    worded: (string | TermInUse)[];
    hand: string[];
    held: string[];
    how_often: string;
    in_full: Text;
    is_fixed: boolean;
    rules: ShownRule[];
  }

  interface ShownMachine {
    name: string;
    details: string;
    worth: string;
    hourly: string;
    variance: string;
    options: Record<string, string>;
  }

  interface ShownPlay {
    hand: string[];
    held: string[];
  }

  interface ShownPlayer {
    name: string;
    equity: string;
    size: number;
    outcomes: OutcomeShare[];
  }

  interface ShownRow {
    text: string;
    why: string;
    undo: Button | null;
  }

  interface ShownRule {
    number: string;
    text: string;
    worded: (string | TermInUse)[];
    pair: ShownPlay[];
    differs: number | null;
    how_often: string;
  }

  interface ShownSheet {
    columns: ShownColumn[];
    asks_for_chips: boolean;
    left_out: ShownRow[];
  }

  interface Solved<Form, Answer> {
    options: Record<string, string>;
    form: Form;
    answer: Answer;
  }

  interface Step {
    text: Text;
    table?: Table;
  }

  interface Table {
    caption: string;
    columns: Column[];
    rows: Text[][];
  }

  interface TableReport {
    name: string;
    headline: Text;
    notes: string[];
    bars: SeatBar[];
    rule: string;
    run: RunReport | null;
    misfit: string;
    payouts: Table | null;
    odds: Table;
    causes: string;
    comparison: Table;
    chart: MethodBars[];
  }

  interface TableSeats {
    name: string;
    seats: SeatRow[];
    places: number[];
    is_full: boolean;
  }

  interface Term {
    title: string;
    meaning: string;
    examples: Example[];
  }

  interface TermInUse {
    words: string;
    term: string;
  }

  interface UnitEdit {
    kind: "unit";
    was: "hands" | "hours" | "coin-in";
    unit: "hands" | "hours" | "coin-in";
    text: string;
  }

  interface WantedDeal {
    number: number;
    hand?: string;
    lesson?: string;
    showing?: number[];
  }
}
