"""The results as Markdown. They are keyed by a corpus's name and its number of reviews."""

from tests.benchmarks.speed.edits import EDITS

LARGE, HUGE = 100_000, 1_000_000
ANALYZE = "`lse analyze`"


def _ratio(count, over, under, under_count=None):
    return lambda at: at[count][over] / at[under_count or count][under]


def _worst(count, *names):
    return lambda at: max(at[count][name] for name in names)


# A title, the limit, whether that is a floor, and the figure from one corpus's results by their size.
TARGETS = [
    ("100,000 reviews: the baseline's time over ours", 2, True, _ratio(LARGE, "Baseline, s", f"{ANALYZE}, s")),
    ("100,000 reviews: our memory over the baseline's", 1, False, _ratio(LARGE, f"{ANALYZE}, GB", "Baseline, GB")),
    ("1,000,000 reviews: time over that of 100,000", 11, False, _ratio(HUGE, f"{ANALYZE}, s", f"{ANALYZE}, s", LARGE)),
    (
        "1,000,000 reviews: memory in all processes, GB",
        4,
        False,
        _worst(HUGE, f"{ANALYZE}, GB", "API: all of that, GB", "Window: with its workers, GB"),
    ),
    *(
        (
            f"100,000 reviews, {place}: first training over that after {edit}",
            3,
            True,
            _ratio(LARGE, first, f"{prefix} after {edit}, s"),
        )
        for place, first, prefix in (
            ("window", "Window: first training, s", "Window: training"),
            ("API", "API: first training, s", "API: training"),
            ("commands", "`lse train`, s", "`lse train`"),
        )
        for edit in EDITS
    ),
    *(
        (f"1,000,000 reviews: {title}", limit, False, _worst(HUGE, *(f"Window: {name}" for name in names or [title])))
        for title, limit, *names in (
            ("start to a usable window, s", 1.5),
            ("start to the first review, s", 2),
            ("next review, ms", 30),
            ("a correction, ms", 50),
            ("filter, s", 0.5),
            ("search, s", 0.5),
            ("typing a term to its estimated count, s", 0.5, "typing a term to its count, s"),
            ("typing a common term to its exact count, s", 0.5),
            ("Insights page, s", 2),
            ("Insights with the drivers, first time after a training, s", 2),
            (
                "worst stall while scrolling, ms",
                50,
                *(f"worst stall during {j}, ms" for j in ("import", "training", "export")),
            ),
            ("Cancel, the worst of seven, s", 1),
        )
    ),
]


def _shown(figure):
    return (
        ""
        if figure is None
        else f"{figure:,.0f}"
        if figure >= 20
        else f"{figure:.1f}"
        if figure >= 4
        else f"{figure:.2f}"
    )


def _print_table(header, rows):
    for row in (header, ["---", *["--:"] * (len(header) - 1)], *rows):
        print(f"| {' | '.join(row)} |")
    print()


def _judged(figure, limit, floor):
    return _shown(figure) if (figure >= limit if floor else figure <= limit) else f"**{_shown(figure)}, missed**"


def print_targets(results, task_times):
    names = list(dict.fromkeys(name for name, _ in results))
    by_size = [{count: figures for (own, count), figures in results.items() if own == name} for name in names]
    if all({LARGE, HUGE} <= set(sizes) for sizes in by_size):
        rows = [
            [title, f"{'≥' if floor else '≤'} {limit}", *(_judged(figure(at), limit, floor) for at in by_size)]
            for title, limit, floor, figure in TARGETS
        ]
        _print_table(["", "Target", *names], rows)
    if task_times:
        rows = [[task, *map(_shown, pair), _judged(pair[1] / pair[0], 1, True)] for task, pair in task_times.items()]
        _print_table(["Task", f"{ANALYZE}, s", "Baseline, s", "Baseline over ours, ≥ 1"], rows)


def print_figures(results, first_run):
    measures = dict.fromkeys(measure for figures in results.values() for measure in figures)
    rows = [[measure, *(_shown(figures.get(measure)) for figures in results.values())] for measure in measures]
    _print_table(["", *(f"{name} {count:,}" for name, count in results)], rows)
    if first_run:
        print(f"The first task took {first_run:.0f} s with no kernel compiled.")
