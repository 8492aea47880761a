"""The sweeps of Fang et al.'s experiments, drawn with matplotlib."""

from itertools import cycle
from pathlib import Path

from matplotlib.figure import Figure

from lse_core.evaluation.fang.tables import TITLES, ExplanationResults
from lse_core.support.saving import atomic_path


def save_plots(results: ExplanationResults, folder: Path) -> None:
    """One PNG file for each sweep, named after it."""
    for name, rows in results.sweeps.items():
        figure = Figure(figsize=(7, 4.5), layout="constrained")
        axes = figure.subplots()
        for measure, marker in zip(next(iter(rows.values())), cycle("os^Dv")):
            label = measure.replace("_", " ")
            axes.plot(list(rows), [row[measure] for row in rows.values()], marker=marker, label=label)
        if name.endswith("loss_weight") and (level := results.figures["no_aspect_losses"].get("aspect_precision")):
            axes.axhline(level, color="grey", linestyle="--", label="aspect precision, both weights 0")
        axes.set(title=TITLES[name], xlabel=name.replace("_", " "), ylabel="%")
        axes.grid(alpha=0.3)
        figure.legend(loc="outside lower center", ncols=3)
        with atomic_path(folder / f"{name}.png") as temporary:
            figure.savefig(temporary, format="png", dpi=150)
