"""The plots that the evaluation, simulation and benchmark commands save."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.metrics import confusion_matrix


def _save(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90)


def confusion_plot(truth: np.ndarray, guess: np.ndarray, path: Path) -> None:
    """Save a confusion matrix of the rater's levels against human raters', on the nine SST levels."""
    levels, figure = range(1, 10), Figure((5, 4.6), layout="constrained")
    counts, axes = confusion_matrix(truth, guess, labels=levels), figure.subplots()
    shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1, origin="lower", extent=(0.5, 9.5, 0.5, 9.5))
    for row, column in zip(*np.nonzero(counts), strict=True):
        colour = "white" if shares[row, column] > 0.55 else "black"
        axes.text(column + 1, row + 1, str(counts[row, column]), ha="center", va="center", color=colour)
    axes.set(xticks=levels, yticks=levels, xlabel="Our SST level", ylabel="People's SST level")
    axes.set_title("Interviews, shaded by their share of the row", fontsize=10)
    _save(figure, path)


def by_level_plot(
    results: Mapping[str, Mapping[int, Mapping[str, float]]], measures: Mapping[str, str], path: Path
) -> None:
    """Save a plot of simulation results by candidate level, with a panel per measure and a line per condition."""
    figure = Figure((3.2 * len(measures), 3.3), layout="constrained")
    for axes, (measure, title) in zip(figure.subplots(1, len(measures)), measures.items(), strict=True):
        for condition, by_level in results.items():
            axes.plot(list(by_level), [figures[measure] for figures in by_level.values()], "o-", label=condition)
            axes.set(title=title, xlabel="The candidate's level", xticks=list(by_level))
        axes.set_ylim(bottom=0)
    figure.axes[0].legend(fontsize=8)
    _save(figure, path)


def load_plot(results: Mapping[str, Mapping[int, Mapping[str, float]]], targets_s: Sequence[float], path: Path) -> None:
    """Save a plot of each system's delay after an answer against the number of candidates speaking at once."""
    figure = Figure((6.4, 4), layout="constrained")
    axes = figure.subplots()
    for index, (system, by_count) in enumerate(results.items()):
        for measure, name, style in (("p95_gap_s", "95th percentile", "o-"), ("median_gap_s", "median", ".--")):
            gaps_s = [figures[measure] for figures in by_count.values()]
            axes.plot(list(by_count), gaps_s, style, color=f"C{index}", label=f"{system}, {name}")
    for target_s in targets_s:
        axes.axhline(target_s, color="grey", linewidth=0.6)
    axes.set(xlabel="Candidates speaking at once", ylabel="Gap after Done, in seconds", ylim=(0, 2 * max(targets_s)))
    axes.locator_params(axis="x", integer=True)
    axes.legend(fontsize=8)
    _save(figure, path)
